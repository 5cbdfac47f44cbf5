"""The lessons' side of the conversation with the page. A learner's code is never run here.

Until that code is run in the sandbox, the board shows the goal: the model answer at work.
The answer to a teacher's task may be anyone's code, so that too runs only in the sandbox.
"""

from collections.abc import Sequence
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.snapshot import CLOSING_MARKS, read_query
from gridarium.learn.check import Finding
from gridarium.learn.checking import check_of
from gridarium.learn.course import KINDS, Lesson, lessons
from gridarium.learn.task import lesson_in
from gridarium.toys.common.exchange import Event, Exchange
from gridarium.toys.common.page import Page
from gridarium.toys.learn.board import GOAL, lesson_board
from gridarium.toys.learn.code_panel import LessonCode
from gridarium.workshop.user_code import UserCode

_DOING_NOTHING = {"cat": "board.open_neighbours(board.cat)[0]", "life": "alive", "solver": "[]"}


class Lessons:
    """Answers the page for every lesson: its Code panel, and the board that shows its goal.

    The goal has a page of its own, so that a game against it sets no score.
    """

    def __init__(self, page: Page) -> None:
        self._page, self._goal_page = page, Page()
        self._codes: dict[str, LessonCode] = {}

    def exchange(self, events: Sequence[Event], elapsed: float, epoch: int) -> dict[str, Any]:
        self._goal_page.screen = self._page.screen
        for_the_goal: list[Event] = []
        for event in events:
            if event["type"] == "open":
                self._open(event)
                for_the_goal = [event]
            elif event["type"] == "code" and event["name"] != "made":
                self._use_panel(event["name"], event["value"])
            elif event["type"] == "drop":
                self._use_panel("open-code-file", event["file"])
            elif event["type"] != "paste":
                for_the_goal.append(event)
        frame = self.goal.exchange(for_the_goal, elapsed, epoch)
        effects, self._goal_page.effects = self._goal_page.effects, []
        # What the visitor draws on a lesson's board goes on the shelf, as it would in the toy.
        self._page.effects += [it for it in effects if it["service"] == "save" and it["made"]]
        frame.pop("code", None)
        address = {"link": self.code.link(), "whole": True, "document": ""}
        return frame | self.code.panel.frame(epoch) | address

    def _open(self, event: Event) -> None:
        try:
            texts = read_query(event["address"].rstrip(CLOSING_MARKS)).settings
            lesson = lesson_in(texts.get("lesson", ""), texts.get("task", ""))
        except InputError as error:
            self._page.tell(f"{error} Here is the first lesson.")
            texts, lesson = {}, lessons()[0]
        self.code = self._codes.setdefault(lesson.name, LessonCode(self._page, lesson))
        self.code.arrive(texts.get("code", ""), texts.get("work", ""), event.get("handedIn"))
        self.goal = self._goal_of(lesson)
        for typed in event.get("typed", []):
            if typed["type"] == "code":
                self._use_panel(typed["name"], typed["value"] | {"edition": ""})

    def _goal_of(self, lesson: Lesson) -> Exchange:
        boards, page = check_of(lesson).boards, self._goal_page
        if lesson.task:
            idle = f"def {KINDS[lesson.kind]}: return {_DOING_NOTHING.get(lesson.kind)}"
            words = {"caption": "Show the goal plays the model answer.", "showing": "the board"}
            untried = Finding(0, len(boards), boards[0])
            return lesson_board(lesson, UserCode(idle, ""), untried, page, lambda _: True, **words)
        answer, passed = (
            UserCode(lesson.answer, "answer.py"),
            Finding(len(boards), len(boards), boards[0]),
        )
        return lesson_board(lesson, answer, passed, page, showing=GOAL)

    def _use_panel(self, name: str, value: Any) -> None:
        try:
            if name == "result":
                self.code.note_pass(value)
            elif name != "start":
                self.goal.session.perform(self.code.panel.handle(name, value), "code")
        except InputError as error:
            self.code.panel.message = str(error)
        self.code.keep_task()
