"""What the islanders say."""

from collections.abc import Sequence
from dataclasses import dataclass

from foresay.sim.island.mystery import DISEASES, PATIENTS, Mystery

NAMES = {
    "nurse": "The nurse",
    "patient_1": "The diver",
    "patient_2": "The mechanic",
    "patient_3": "The bird watcher",
    "cook": "The cook",
    "scientist": "The scientist",
}

GREETINGS = {
    "nurse": "Thank goodness you came! Three of our team are sick, and I can't treat them until I know why.",
    "patient_1": "Ugh. I should be out counting reef fish, and I can barely sit up.",
    "patient_2": "I can fix any engine on this island. I wish I could fix me.",
    "patient_3": "The puffins hatch this week and I'm stuck in bed. Ask me anything, if it helps.",
    "cook": "Everyone is looking at my kitchen! Take a sample of anything you like. I want the truth too.",
    "scientist": "Welcome to the lab. A good guess is a start, but here we go by evidence.",
}

QUESTIONS = {
    "nurse": {"start": "Where should I start?", "onset": "When did it begin?", "spread": "Is it in the air?"},
    **{
        patient: {"symptoms": "How do you feel?", "meals": "What did you eat and drink?"}
        for patient in PATIENTS
    },
    "cook": {"meals": "What did you eat?", "kitchen": "Any trouble in the kitchen?"},
    "scientist": {"scanner": "How does the scanner work?", "microscope": "And the microscope?"},
}

_ADVICE = {
    "nurse.start": "Ask all three patients how they feel and what they had. See what they have in common. "
    "Your worksheet keeps your notes.",
    "cook.kitchen": "Where do I begin? The storm cut the power and muddied the well, and our delivery sat "
    "in the sun. It could be anything on these shelves.",
    "scientist.scanner": "Bring food samples from the kitchen, click the scanner and pick one. Tests are "
    "scarce, so choose with care. If you run out, come and see me.",
    "scientist.microscope": "Once a sample tests contaminated, put it under the microscope to see what "
    "kind of microbe is in it. That costs no test.",
}

NOTICES = {
    "boat": (
        "The supply boat",
        "This boat brought you here. Nobody may leave the island until the outbreak is solved, so the whole "
        "station is counting on you.",
    ),
    "signpost": (
        "The signpost",
        "Left to right along the path: the infirmary (green cross), the lab (blue roof), the kitchen (red "
        "roof) and the library (yellow roof). Visitors, please report to the nurse.",
    ),
    "medicine_cabinet": (
        "The medicine cabinet",
        "Locked. Inside are rehydration drinks, antibiotics, antitoxin and anti-parasite pills. The wrong "
        "medicine can do harm, so the nurse is waiting for your diagnosis.",
    ),
}

# By the first wrong row of the worksheet.
FEEDBACK = {
    "disease": "That disease doesn't fit the evidence. Compare the symptoms and the microbe with the books.",
    "source": "The disease fits, but not the source. What did all three patients have? Test it to be sure.",
    "treatment": "The disease and source fit! But there is a better plan. See what that disease's book says.",
}


@dataclass(frozen=True)
class Quiz:
    question: str
    options: tuple[str, str, str]
    right: int
    why: str


QUIZZES = (
    Quiz("What is a pathogen?", ("A kind of medicine", "A germ that causes disease", "A blood cell"), 1,
         "A pathogen is a germ that causes disease."),
    Quiz("Which of these is the smallest?", ("A virus", "A bacterium", "A human cell"), 0,
         "Viruses are far smaller than any of our cells, or bacteria."),
    Quiz("What do antibiotics work against?", ("Viruses", "Every germ", "Bacteria"), 2,
         "Antibiotics work against bacteria, and do nothing to viruses."),
    Quiz("What is a hypothesis?", ("A proven fact", "An idea you can test", "A lab tool"), 1,
         "A hypothesis is an idea that you can test."),
    Quiz("What does a virus need to multiply?", ("Sunlight", "Warm water", "A living cell"), 2,
         "A virus can only multiply inside a living cell."),
    Quiz("What does a vaccine do?", ("Trains your defenses", "Cleans your food", "Lowers a fever"), 0,
         "A vaccine trains your immune system before the germ arrives."),
)  # fmt: skip


@dataclass(frozen=True)
class Testimony:
    """An answer, and the evidence in it: `notes` of one `kind` (symptom, food or clue)."""

    words: str
    kind: str = "clue"
    notes: tuple[str, ...] = ()


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def testimony(mystery: Mystery, person: str, question: str) -> Testimony:
    if person in PATIENTS:
        return _patient_testimony(mystery, person, question)
    match person, question:
        case "nurse", "onset":
            onset = DISEASES[mystery.disease].onset
            words = f"The three of them shared a picnic from our kitchen. They fell ill {onset} later."
            return Testimony(words, notes=(f"illness began {onset} after a picnic",))
        case "nurse", "spread":
            words = "I doubt it. Nobody has a cough or a runny nose. I think it's something they swallowed."
            return Testimony(words, notes=("nobody has a cough",))
        case "cook", "meals":
            had = listed(mystery.cook_had)
            words = f"I missed the picnic. I had plenty of the {had} that day, and I feel great."
            return Testimony(words, notes=(f"the cook had {had} and is well",))
    return Testimony(_ADVICE[f"{person}.{question}"])


def _patient_testimony(mystery: Mystery, patient: str, question: str) -> Testimony:
    index = PATIENTS.index(patient)
    if question == "symptoms":
        first, second = signs = mystery.symptoms[patient]
        wording = (
            "Awful. It started with {}, and then came the {}.",
            "Like a rusty engine. The worst part is the {}. Oh, and the {}.",
            "Not good. I wrote it in my field notes: {}, and also {}.",
        )
        return Testimony(wording[index].format(first, second), "symptom", signs)
    wording = (
        "Diving makes me hungry! At the picnic I had the {}.",
        "Let me think. I filled up on the {}.",
        "I remember exactly: the {}. Nothing else.",
    )
    return Testimony(wording[index].format(listed(mystery.meals[patient])), "food", mystery.meals[patient])
