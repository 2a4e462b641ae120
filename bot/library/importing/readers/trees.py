"""JSON and YAML as one kind of tree, whose leaves are the text that the author typed."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from bot.library.importing.limits import MAX_CELLS, MAX_DEPTH, MAX_ROWS
from bot.library.importing.report import DeckError, Problem

_MOST_BRANCHES = 15 * MAX_ROWS
_MOST_REPEATED_CHARACTERS = 1_000_000
_JSON_EXTRAS = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|,(?=\s*+[\]}])')
_NOT_YAML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_SPACE = re.compile(r"[\s,]*")


@dataclass(slots=True)
class Branch:
    """A mapping that keeps its repeated keys, so that they can be reported."""

    pairs: list[tuple[str, "Node"]]
    lines: list[int] = field(default_factory=list)
    """Each key's line, in YAML."""

    def get(self, key: str) -> "Node":
        return next((value for name, value in self.pairs if name == key), None)


Node: TypeAlias = "str | bool | list[Node] | Branch | None"


def json_tree(text: str) -> Node:
    """Also takes comments, trailing commas, and several documents in a row (JSON Lines)."""
    if text.count(",") > MAX_CELLS // 2 or text.count("[") + text.count("{") > _MOST_BRANCHES:
        raise DeckError(Problem.TOO_MANY_CELLS)
    try:
        try:
            return _json_documents(text)
        except json.JSONDecodeError:
            if text.count('"') + text.count("//") > 2 * MAX_CELLS:
                raise
            return _json_documents(_JSON_EXTRAS.sub(r"\1", text))
    except json.JSONDecodeError as error:
        raise DeckError(Problem.BAD_SYNTAX, format="JSON", line=error.lineno, column=error.colno) from error
    except RecursionError:
        raise DeckError(Problem.TOO_NESTED) from None


def _json_documents(text: str) -> Node:
    decoder = json.JSONDecoder(
        object_pairs_hook=Branch, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    documents: list[Node] = []
    position = 0
    while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
        if len(documents) > _MOST_BRANCHES:
            raise DeckError(Problem.TOO_MANY_CELLS)
        document, position = decoder.raw_decode(text, gap.end())
        documents.append(document)
    return documents[0] if len(documents) == 1 else documents


def yaml_tree(text: str) -> Node:
    """Built from the parser's events: YAML's own typing would turn NO into false and 3:30 into 210."""
    text = _NOT_YAML.sub("", text).replace("\xa0", " ")
    builder = _YamlBuilder()
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            builder.take(event)
    except yaml.YAMLError as error:
        # An open quote or bracket is the fault itself, but a block may have begun many lines before its fault.
        is_in_block = "while parsing a block" in str(error)
        mark = (not is_in_block and getattr(error, "context_mark", None)) or getattr(error, "problem_mark", None)
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        raise DeckError(Problem.BAD_SYNTAX, format="YAML", line=line, column=column) from error
    documents = builder.open[0].children
    return documents[0] if len(documents) == 1 else documents


@dataclass(slots=True)
class _Collection:
    anchor: str | None = None
    line: int = 0
    children: list[Node] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)


class _YamlBuilder:
    def __init__(self) -> None:
        self.open = [_Collection()]
        self._anchors: dict[str, Node] = {}
        self._size = self._repeated = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self._add(event.value, event.anchor, line)
        elif isinstance(event, yaml.AliasEvent):
            self._add(self._aliased(event.anchor or "", line), None, line)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.open) > MAX_DEPTH:
                raise DeckError(Problem.TOO_NESTED)
            self.open.append(_Collection(event.anchor, line))
        elif isinstance(event, yaml.SequenceEndEvent):
            done = self.open.pop()
            self._add(done.children, done.anchor, done.line)
        elif isinstance(event, yaml.MappingEndEvent):
            done = self.open.pop()
            keys = [key if isinstance(key, str) else "" for key in done.children[::2]]
            pairs = list(zip(keys, done.children[1::2], strict=True))
            self._add(Branch(pairs, done.lines[::2]), done.anchor, done.line)

    def _aliased(self, anchor: str, line: int) -> Node:
        """An alias may repeat a text or a plain list of them. Anything deeper could multiply without end."""
        if anchor not in self._anchors:
            raise DeckError(Problem.BAD_SYNTAX, format="YAML", line=line, column=1)
        node = self._anchors[anchor]
        parts = node if isinstance(node, list) else [node]
        texts = [part for part in parts if isinstance(part, str)]
        self._repeated += sum(len(text) + 10 for text in texts)
        if len(texts) < len(parts) or self._repeated > _MOST_REPEATED_CHARACTERS:
            raise DeckError(Problem.TOO_NESTED)
        return node

    def _add(self, node: Node, anchor: str | None, line: int) -> None:
        self._size += 1
        if self._size > MAX_CELLS // 4:
            raise DeckError(Problem.TOO_MANY_CELLS)
        if anchor:
            self._anchors[anchor] = node
        self.open[-1].children.append(node)
        self.open[-1].lines.append(line)
