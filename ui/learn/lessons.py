"""A lesson that you play: set positions under the real rules, with all state in the buttons."""

from dataclasses import dataclass
from typing import Any

from games.base import Event
from games.errors import Refusal
from games.match import Match
from ui.games.guide import LEARNER, Step
from ui.games.presenter import AnyFace, HandFace, Scene
from ui.games.registry import face_named
from ui.kit.screen import Button, Row, Screen, press_id
from ui.kit.text import lines, paragraphs, small
from ui.learn.rulebook import play_button


def first(game_key: str, theme: str) -> Screen:
    return Lesson.at(game_key, 0, theme).question()


@dataclass(frozen=True, slots=True)
class Lesson:
    """One step of a game's lesson, counted from 0."""

    face: AnyFace
    number: int
    theme: str

    @classmethod
    def at(cls, game_key: str, number: int, theme: str) -> "Lesson":
        face = face_named(game_key)
        if number not in range(len(face.guide.lesson)):
            raise Refusal(f"This lesson has changed. Start it again with /{game_key} learn.")
        return cls(face, number, theme)

    @property
    def step(self) -> Step:
        return self.face.guide.lesson[self.number]

    def question(self, picked: str = "", correction: str = "") -> Screen:
        face, scene = self.face, self._scene(self.step.match, picked)
        if isinstance(face, HandFace):
            position, rows, prompt = face.hand(scene), face.hand_controls(scene), ""
        else:
            position, rows = face.board(scene), face.controls(scene)
            task = face.task(scene)
            prompt = task[0].upper() + task[1:] if picked else ""
        goal = lines(f"**{self.step.goal}**", prompt)
        return self._screen(paragraphs(self.step.idea, position, correction, goal), rows)

    def answer(self, action: str) -> Screen:
        """The position after a right move, or the question again with what a wrong one did."""
        step, event = self.step, Event(LEARNER, action)
        after = step.match.apply(event)
        scene = self._scene(after)
        told = scene.say(_to_learner(step.match.tell(event, after)))
        if not step.solved(scene.view):
            return self.question(correction=lines(f"❌ {told}", f"{step.hint} Try again."))
        face, key = self.face, self.face.rules.key
        text = paragraphs(self._outcome(scene), lines(f"✅ {told}", step.praise))
        if self.number + 1 < len(face.guide.lesson):
            onward = Button("Next", press_id("lesson", key, self.number + 1, "pick", ""), "primary")
            return self._screen(text, [[onward]])
        return self._screen(
            paragraphs(text, "**You know enough to play.** The computer will go easy on you."),
            [[Button("Rules", press_id("rules", key, 0)), play_button(key)]],
        )

    def _outcome(self, scene: Scene[Any]) -> str:
        face = self.face
        if not isinstance(face, HandFace):
            return face.board(scene)
        same_hand = face.hand_topic(scene.view) == face.hand_topic(self.step.match.view(LEARNER))
        return face.hand(scene) if same_hand else face.last_hand(scene)

    def _scene(self, match: Match, picked: str = "") -> Scene[Any]:
        return Scene(
            match.game,
            match.view(LEARNER),
            self.face.guide.names,
            LEARNER,
            picked,
            lambda gesture, value: press_id(
                "lesson", self.face.rules.key, self.number, gesture, value
            ),
            self.theme,
            bare=True,
        )

    def _screen(self, text: str, rows: list[Row]) -> Screen:
        progress = small(f"Lesson · step {self.number + 1} of {len(self.face.guide.lesson)}")
        return Screen(lines(progress, text), self.face.title, rows, colour=self.face.colour)


def _to_learner(told: str) -> str:
    """A game tells its moves in the third person, and the learner is `you`."""
    seat = f"{{{LEARNER}}}"
    return (
        told.replace(f"{seat}'s", "your")
        .replace("their own", "your own")
        .replace(f", {seat}", ", you")
    )
