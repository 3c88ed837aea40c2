"""Every kind of detector, by the name that users give it."""

from foresay.models.crf import CRF
from foresay.models.detector import Kind, LstmDetector
from foresay.models.kernel import KernelRidge
from foresay.models.linear import Logistic
from foresay.models.svm import SVM
from foresay.models.trees import ExtraTrees

KINDS: dict[str, Kind] = {
    "lstm": LstmDetector,
    "crf": CRF,
    "svm": SVM,
    "trees": ExtraTrees,
    "kernel": KernelRidge,
    "logistic": Logistic,
}
