import pygame

from foresay.agent.brain import Brain
from foresay.events import GameEvent, Text, Typing
from foresay.game.puppet import Puppet, ShadowIsland
from foresay.sim.kinds import built_in_kinds, built_in_wording
from foresay.sim.student import Student
from tests.game.sitting import Sitting, open_window, utterance


def test_a_simulated_student_solves_the_real_game_and_onlookers_cannot_meddle(brain: Brain) -> None:
    open_window()
    sitting, island = Sitting(seed=3), ShadowIsland(3)
    client, game = sitting.client, sitting.game
    student = Student(brain.knowledge.scenario, built_in_wording(), built_in_kinds()["rude"], 3, island)
    meant: list[Text | GameEvent] = []
    puppet, game.watched = Puppet(student.acts(), island, meant.append, lambda _: None), True
    while not game.island.solved:
        sitting.press(pygame.K_b) if game.now_s % 100 < 1 else sitting.frame(elapsed_s=1)
        puppet.step(game, [])
        if game.chat.waiting:
            client.inbox = [utterance("Hm.").model_copy(update={"reply_to": str(len(client.sent))})]
            student.hear(client.inbox[0])  # type: ignore[arg-type]
        assert game.now_s < 20_000
    assert game.island.progress == island.progress
    assert client.all(Text) == [each for each in meant if isinstance(each, Text)]
    assert len(client.all(Typing)) == len(client.all(Text)) > 0
