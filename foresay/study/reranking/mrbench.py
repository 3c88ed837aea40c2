"""MRBench (Maurya et al. 2025): tutors' replies to a student's mistake, rated by people for coherence."""

from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from foresay import files
from foresay.errors import ForesayError
from foresay.models.detector import NB, PB, B
from foresay.study.reranking.chats import MAX_CHARS, Chat

MAX_BYTES = 32 * 1024 * 1024
ABSENT = "Not Available"
LABELS = {"Yes": NB, "To some extent": PB, "No": B}

_Text = Annotated[str, Field(max_length=MAX_CHARS)]


class _Annotation(BaseModel):
    coherence: Literal["Yes", "To some extent", "No"] = Field(alias="Coherence")


class _Response(BaseModel):
    response: _Text
    annotation: _Annotation


class _Entry(BaseModel):
    conversation_id: str | int
    conversation_history: _Text
    solution: str = Field(ABSENT, alias="Ground_Truth_Solution")
    lesson: str = Field(ABSENT, alias="Topic")
    anno_llm_responses: Annotated[dict[str, _Response], Field(min_length=1)]

    @property
    def problem(self) -> str:
        """Several conversations are about one problem. Where it is not named, the whole lesson counts as one."""
        named = (each for each in (self.solution, self.lesson) if each != ABSENT)
        return " ".join(next(named, str(self.conversation_id)).split())


def read_mrbench(path: Path) -> list[Chat]:
    try:
        entries = TypeAdapter(list[_Entry]).validate_json(files.read_text(path, MAX_BYTES))
    except ValidationError as error:
        first = error.errors()[0]
        where = f" at `{'.'.join(map(str, first['loc']))}`" if first["loc"] else ""
        raise ForesayError(f"{path} is not in MRBench's form{where}: {first['msg']}.") from None
    return [_chat(entry) for entry in entries]


def _chat(entry: _Entry) -> Chat:
    replies = entry.anno_llm_responses.values()
    shares = np.eye(3, dtype=np.float32)[[LABELS[each.annotation.coherence] for each in replies]]
    return Chat(entry.conversation_history, entry.problem, [each.response for each in replies], shares)
