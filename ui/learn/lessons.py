"""A lesson that you play: set positions under the real rules, with all state in the buttons."""

from dataclasses import dataclass
from typing import Any

from games.base import Event
from games.errors import Refusal
from games.match import Match
from ui.games.guide import LEARNER, Step
from ui.games.presenter import AnyPresenter, HandPresenter, Scene
from ui.games.registry import presenter_named
from ui.kit.screen import Button, Row, Screen, press_id
from ui.kit.text import escape, lines, paragraphs, small, with_names
from ui.kit.viewer import Viewer
from ui.learn.rulebook import play_button


def first(game_key: str, viewer: Viewer) -> Screen:
    return Lesson.at(game_key, 0, viewer).question()


@dataclass(frozen=True, slots=True)
class Lesson:
    """One step of a game's lesson, counted from 0."""

    presenter: AnyPresenter
    number: int
    viewer: Viewer

    @classmethod
    def at(cls, game_key: str, number: int, viewer: Viewer) -> "Lesson":
        presenter = presenter_named(game_key)
        if number not in range(len(presenter.guide.lesson)):
            raise Refusal(f"This lesson has changed. Start it again with /{game_key} learn.")
        return cls(presenter, number, viewer)

    @property
    def step(self) -> Step:
        return self.presenter.guide.lesson[self.number]

    def question(self, picked: str = "", correction: str = "") -> Screen:
        presenter, scene = self.presenter, self._scene(self.step.match, picked)
        if isinstance(presenter, HandPresenter):
            position, rows, prompt = presenter.hand(scene), presenter.hand_controls(scene), ""
        else:
            position, rows = presenter.board(scene), presenter.controls(scene)
            task = presenter.task(scene)
            prompt = task[0].upper() + task[1:] if picked else ""
        goal = lines(f"**{self.step.goal}**", prompt)
        return self._screen(paragraphs(self.step.idea, position, correction, goal), rows)

    def answer(self, action: str, learner: str) -> Screen:
        """The position after a right move, or the question again with what a wrong one did."""
        step, event = self.step, Event(LEARNER, action)
        after = step.match.apply(event)
        scene = self._scene(after)
        # A game tells its moves in the third person, so here the learner goes by name.
        told = with_names(step.match.narrate(event, after), [escape(learner), *scene.names[1:]])
        if not step.solved(scene.view):
            return self.question(correction=lines(f"❌ {told}", f"{step.hint} Try again."))
        presenter, key = self.presenter, self.presenter.rules.key
        text = paragraphs(self._outcome(scene), lines(f"✅ {told}", step.praise))
        if self.number + 1 < len(presenter.guide.lesson):
            onward = Button("Next", press_id("lesson", key, self.number + 1, "pick", ""), "primary")
            return self._screen(text, [[onward]])
        return self._screen(
            paragraphs(text, "**You know enough to play.** The computer will go easy on you."),
            [[Button("Rules", press_id("rules", key, 0)), play_button(key)]],
        )

    def _outcome(self, scene: Scene[Any]) -> str:
        presenter = self.presenter
        if not isinstance(presenter, HandPresenter):
            return presenter.board(scene)
        same_hand = presenter.hand_topic(scene.view) == presenter.hand_topic(
            self.step.match.view(LEARNER)
        )
        return presenter.hand(scene) if same_hand else presenter.last_hand(scene)

    def _scene(self, match: Match, picked: str = "") -> Scene[Any]:
        return Scene(
            match.game,
            match.view(LEARNER),
            self.presenter.guide.names,
            LEARNER,
            picked,
            lambda kind, value: press_id(
                "lesson", self.presenter.rules.key, self.number, kind, value
            ),
            self.viewer,
            bare=True,
        )

    def _screen(self, text: str, rows: list[Row]) -> Screen:
        progress = small(f"Lesson · step {self.number + 1} of {len(self.presenter.guide.lesson)}")
        return Screen(
            lines(progress, text), self.presenter.title, rows, colour=self.presenter.colour
        )
