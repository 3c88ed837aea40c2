from foresay.events import GazeStatus, Look, Reading, Scene, SceneObject, Typing


def test_this_is_what_was_looked_at_before_typing_not_the_chat_box(pupil):
    pupil.look("scanner", 2)
    pupil.look("microscope", 1.5)
    pupil.send(Typing())
    pupil.look("chat", 9, "chat")
    assert "microscope" in pupil.say("what is this", after_s=0).text


def test_a_passing_glance_does_not_steal_this(pupil):
    pupil.look("microscope", 2)
    pupil.look("scanner", 0.25)
    pupil.look("chat", 3, "chat")
    pupil.say("what is this", after_s=0)
    assert pupil.decision.looked_at == "microscope"


def test_an_unlabelled_chat_box_is_not_taken_for_this(pupil):
    pupil.look("cook", 1.5)
    pupil.look("input_field", 4)
    pupil.say("who is that", after_s=0)
    assert pupil.spoken.object == "cook"


def test_each_question_follows_the_newest_look(pupil):
    for name in ("microscope", "scanner", "nurse"):
        pupil.look(name, 1)
        pupil.say("what is this", after_s=0)
        assert pupil.spoken.object == name


def test_a_game_may_name_the_object_itself(pupil):
    pupil.now = 10
    pupil.send(Look(object="scanner", dwell_s=1.2))
    pupil.say("whats that", after_s=2)
    assert pupil.spoken.object == "scanner"


def test_without_gaze_it_asks_which_and_takes_a_name(pupil):
    which = pupil.say("what is this")
    assert (which.kind, which.topic) == ("repair", "look.identify")
    assert "microscope" in pupil.say("the microscope").text


def test_an_old_look_is_not_this(pupil):
    pupil.look("microscope", 2)
    pupil.send(GazeStatus(tracked=False))
    assert pupil.say("what is this", after_s=60).kind == "repair"


def test_no_prompt_while_eyes_are_on_text_and_one_soon_after(pupil):
    assert pupil.wait(2, looking_at="book_microbes", role="thing") == []
    assert pupil.wait(30, looking_at="panel") == []
    assert [each.kind for each in pupil.wait(15, looking_at="boat", role="thing")] == ["initiative"]


def test_no_prompt_while_a_panel_is_open_or_a_line_is_being_typed(brain, pupil_with):
    for busy in (Reading(active=True), Typing()):
        pupil = pupil_with(brain)
        pupil.send(busy)
        assert pupil.wait(40) == []


def test_lost_gaze_is_not_read_as_never_looking(pupil):
    pupil.send(Scene(objects=(SceneObject(id="poster_symptoms", rect=(0, 0, 0.1, 0.1)),)))
    pupil.wait(20, looking_at="nurse", role="thing")
    pupil.send(GazeStatus(tracked=False))
    pupil.wait(100)
    assert 15 < pupil.tutor.memory.attention.unseen_s["poster_symptoms"] <= 21


def test_a_hundred_triggers_at_once_give_one_prompt(pupil):
    pupil.say("hi")
    pupil.now += 30
    for _ in range(100):
        pupil.do("submitted", result="wrong")
    assert len(pupil.wait(45)) == 1


def test_with_few_objects_on_screen_it_offers_them(pupil):
    pupil.send(
        Scene(objects=tuple(SceneObject(id=name, rect=(0, 0, 0.1, 0.1)) for name in ("cook", "scanner")))
    )
    assert pupil.say("what is that").choices == ("the cook", "the scanner")
    pupil.say("the second one")
    assert pupil.spoken.object == "scanner"


def test_a_student_who_sits_quietly_is_greeted_and_later_nudged(pupil):
    assert [each.kind for each in pupil.wait(10)] == ["initiative"]
    assert len(pupil.wait(300)) >= 2


def test_what_has_left_the_screen_is_not_this(pupil):
    pupil.look("boat", 2)
    pupil.send(Scene(objects=(SceneObject(id="nurse", rect=(0, 0, 0.1, 0.1)),)))
    reply = pupil.say("what is this", after_s=2)
    assert (reply.kind, reply.choices) == ("repair", ("the nurse",))
