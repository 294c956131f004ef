"""The tasks of Practice, as the page gets them and plays them."""

import gzip
import json
import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from cardrules import bridge
from cardrules.core.fields import Field
from cardrules.core.house_rules import other_settings, turned, unusual_switches
from cardrules.core.registry import SHIPPED
from cardrules.practice.forms import find_task
from cardrules.practice.mining import mine
from cardrules.tutor.imagining import imagined
from cardrules.tutor.reading import read_lesson
from tests.benchmarks.playouts import tossed_rules
from tests.engine.coached import action_at
from tests.engine.games import MAIN_RULES, OWN_GAMES, SWITCHES, own_game, stocks
from tests.sampling import sampled
from tests.tutorials.support import CATALOGUES, cards_named

RULES = [rule for rules in MAIN_RULES.values() for rule in rules]
ASKED = [rule for rule in RULES if not rule.endswith(".setup")]


class Task:
    """One task, and a reader who talks to the bridge about it."""

    def __init__(
        self, rule, seed, rules=None, catalogue=CATALOGUES["en"], stock=None, games=SHIPPED
    ):
        self.games = games
        game, self.catalogues = rule.partition(".")[0], {"own": catalogue}
        stock = stocks(game).get(rule, {}) if stock is None else stock
        self.reply = self.call(
            "practise", game=game, rules=rules, rule=rule, stock=stock, seed=seed
        )
        self.lesson, self.scene = self.reply["lesson"], self.reply.get("scene")

    def call(self, name, **keys):
        request = json.dumps({"call": name, "language": "own", **keys})
        reply = json.loads(bridge.call(self.games, self.catalogues, request))
        assert "error" not in reply, reply
        return reply

    def act(self, action, scene=None):
        state = (scene or self.scene)["state"]
        return self.call("act", lesson=self.lesson, state=state, action=action)

    def verdicts(self):
        """For each answer that the screen offers, whether it solves the task at the first try."""
        return {action: self.act(action)["solved"] for action in self.answers()}

    def right_answers(self):
        """A choice is given by its text, since their order follows the whole table."""
        texts = {f"choose {at}": text for at, text in enumerate(self.scene["choices"], start=1)}
        return [texts.get(action, action) for action, right in self.verdicts().items() if right]

    def follow_hints(self):
        scene = self.scene
        for _ in range(16):
            ladder = self.call("hint", lesson=self.lesson, state=scene["state"])["ladder"]
            scene = self.act(action_at(scene["view"], ladder[-1]["show"]), scene)
            assert scene["answer"]["kind"] != "refused"
            if scene["solved"] or self.lesson.get("kind") != "deal":
                break
        return scene["solved"]

    def answers(self):
        view = self.scene["view"]
        faces = {z["id"]: [c["code"] for c in z["cards"] if "code" in c] for z in view["zones"]}
        yield from (f"choose {at + 1}" for at in range(len(self.scene["choices"])))
        yield from (f"check {card}" for zone in view["picks"] for card in faces[zone])
        if view["picks"]:
            yield " ".join(["check", *(card for zone in view["picks"] for card in faces[zone])])
            return
        yield from (each["action"] for each in view["taps"] + view["buttons"])
        chosen = {
            each["action"]: [f"{each['action']} {option['word']}" for option in each["options"]]
            for each in view.get("choosers", [])
        }
        for carry in view["carries"]:
            if not carry["dragOnly"] and "{onto}" not in carry["action"]:
                cards = faces[carry["source"]] if "{cards}" in carry["action"] else [""]
                for action in (carry["action"].format(cards=card) for card in cards):
                    yield from chosen.get(action, [action])


@cache
def found(rule, count):
    """Tasks without the bridge, which is quicker."""
    game = SHIPPED[rule.partition(".")[0]]
    house, stock = game.house_rules(), Field(stocks(game.name)[rule] if rule in ASKED else {})
    return [find_task(game, house, rule, stock, seed, CATALOGUES["en"]) for seed in range(count)]


def lesson_of(source):
    return read_lesson(SHIPPED[source["game"]], Field(source), Field(None), CATALOGUES["en"])


def right_choice(task):
    quiz = lesson_of(task.lesson).quiz
    return quiz.right, quiz.choices[quiz.right - 1]


def assert_can_be_solved_and_failed(task):
    verdicts = task.verdicts()
    assert not all(verdicts.values())
    if task.scene["choices"]:
        assert sorted(verdicts.values()) == [False, True]
    else:
        assert task.follow_hints()
    assert 0 < task.reply["chance"] <= 0.5
    assert not re.search(r"[{}]", task.scene["task"])


@pytest.mark.parametrize("rule", RULES)
def test_every_task_can_be_solved_and_failed(rule):
    for seed in range(4):
        task = Task(rule, seed, catalogue=CATALOGUES["nb" if seed % 2 else "en"])
        assert task.lesson["teaches"] == rule
        assert_can_be_solved_and_failed(task)


@pytest.mark.parametrize("game", MAIN_RULES)
def test_each_game_has_all_four_forms(game):
    forms = {task.form for rule in MAIN_RULES[game] for task in found(rule, 24)}
    assert forms >= {"move", "fits", "allowed", "sequel"}


@pytest.mark.slow
@pytest.mark.parametrize("rule", sampled(ASKED, every=3))
def test_a_rule_has_200_tasks_that_look_different_and_its_answers_are_even(rule):
    game, tasks = SHIPPED[rule.partition(".")[0]], found(rule, 300)
    looks = {(t.lesson["task"], *game.sight(t.position, 1).cards.values()) for t in tasks}
    assert len(looks) >= 200
    for form in ("allowed", "sequel"):
        places = Counter(right_choice(task)[0] for task in tasks if task.form == form)
        # Three and a half standard deviations of a fair coin.
        assert abs(places[1] - places[2]) <= 3.5 * places.total() ** 0.5
    sequels = [task for task in tasks if task.form == "sequel"]
    happens = sum(right_choice(t)[1] == t.lesson["choices"][0]["text"] for t in sequels)
    assert abs(2 * happens - len(sequels)) <= 3.5 * len(sequels) ** 0.5


@pytest.mark.parametrize("game", MAIN_RULES)
def test_no_answer_and_no_button_is_right_more_often_than_another(game):
    tasks = [task for rule in MAIN_RULES[game] for task in found(rule, 24)]
    verdicts = Counter(right_choice(task)[1] for task in tasks if task.form == "allowed")
    assert 0.38 < verdicts["Yes"] / verdicts.total() < 0.62
    sequels = [task for task in tasks if task.form == "sequel"]
    first_written = sum(right_choice(t)[1] == t.lesson["choices"][0]["text"] for t in sequels)
    first_shown = sum(right_choice(task)[0] == 1 for task in sequels)
    assert all(0.25 < count / len(sequels) < 0.75 for count in (first_written, first_shown))


@pytest.mark.parametrize("rule", ASKED)
def test_no_answer_hangs_on_a_hidden_card(rule):
    """The unseen cards are dealt anew, in other ways than the examiner tried."""
    compared = 0
    for seed in range(3):
        task = Task(rule, seed)
        lesson, right = lesson_of(task.lesson), task.right_answers()
        game, sight = lesson.game, lesson.sight(lesson.position)
        for world in imagined(game, lesson.position, sight, 9)[-2:]:
            # A card of the top card's rank shows in Vändtia's pile, so that is another table.
            if lesson.sight(world) == sight:
                task.lesson = {**task.lesson, "position": game.write_position(world)}
                task.scene = task.call("open", lesson=task.lesson)
                assert task.scene["view"] == task.reply["scene"]["view"]
                assert task.right_answers() == right
                compared += 1
    assert compared


@pytest.mark.parametrize("rule", RULES)
def test_no_task_names_its_solution_or_a_hidden_card(rule):
    for task in found(rule, 24):
        lesson, text = lesson_of(task.lesson), task.lesson["task"]
        sight = lesson.sight(task.position)
        seen = {str(card) for zone in sight.cards for card in sight.faces(zone)}
        assert cards_named(text) <= seen
        if task.form in ("move", "goal", "fits"):
            assert not cards_named(text) & set(map(str, task.position.cards_of(1)))
        if task.form == "deal":
            assert not re.search(rf"\b{next(iter(lesson.wanted.values()))}\b", text)


@pytest.mark.parametrize("game", MAIN_RULES)
def test_a_task_on_dealing_names_no_place_or_player_that_cannot_be_seen(game):
    tasks = [Task(f"{game}.setup", seed) for seed in range(8)]
    for view, wanted in ((task.scene["view"], task.lesson["deal"]) for task in tasks):
        assert view["nameplates"] == []
        assert {zone["id"] for zone in view["zones"] if zone["shape"] != "pile"} <= {wanted}


def test_no_label_says_how_many_cards_a_pile_in_spit_gets():
    for task in (Task("spit.setup", seed) for seed in range(8)):
        labels = [zone["label"] or "" for zone in task.scene["view"]["zones"]]
        assert not re.search(r"\d", "".join(labels))


def test_a_card_that_is_refused_for_its_rank_is_a_near_miss():
    asked = [task for task in found("speed.one-rank", 24) if task.form == "allowed"]
    asked += [task for task in found("spit.one-rank", 24) if task.form == "allowed"]
    refusals = list(filter(None, (lesson_of(task.lesson).quiz.refusal for task in asked)))
    assert refusals
    for refusal in refusals:
        assert (refusal.facts["card"].rank - refusal.facts["top"].rank) % 13 in (0, 2, 11)


def test_a_card_that_is_too_low_is_just_too_low():
    asked = [task for task in found("vandtia.equal-or-higher", 60) if task.form == "allowed"]
    refusals = list(filter(None, (lesson_of(task.lesson).quiz.refusal for task in asked)))
    assert refusals
    for refusal in refusals:
        card, top = refusal.facts["card"].rank, refusal.facts["top"].rank
        # Nine is next under a jack, since a ten fits. On an ace, three tempts who thinks it low.
        assert top - card == 1 or (card, top) in ((9, 11), (3, 14))


def test_who_begins_is_asked_with_both_hands_shown_and_no_tie():
    for task in found("vandtia.start", 60):
        assert task.lesson["task"].endswith("Who begins?")
        assert task.lesson["reveal"] == ["hand-2"]
        hands = (pile for zone, pile in task.position.piles.items() if zone.kind == "hand")
        assert len({min(card.rank for card in hand) for hand in hands}) == 2


def test_no_swap_is_of_two_cards_of_one_rank():
    allowed = [task for task in found("vandtia.swap", 60) if right_choice(task)[1] == "Yes"]
    assert allowed
    assert all(len({card.rank for card in task.moves[0].cards}) == 2 for task in allowed)


def test_the_words_for_a_slap_do_not_tell_whether_it_is_allowed():
    slaps = [t for t in found("spit.slap", 60) if t.lesson["task"].startswith("Can you slap")]
    assert {right_choice(task)[1] for task in slaps} == {"Yes", "No"}
    assert all(re.fullmatch(r"Can you slap centre pile \d now\?", t.lesson["task"]) for t in slaps)


@pytest.mark.parametrize("rule", ASKED)
def test_nobody_is_asked_what_fits_on_an_empty_pile(rule):
    for task in (each for each in found(rule, 24) if each.form == "fits"):
        assert cards_named(task.lesson["task"])
        assert {bool(each) for each in lesson_of(task.lesson).quiz.verdicts.values()} == {
            True,
            False,
        }


@pytest.mark.slow
def test_four_that_came_one_by_one_burn_only_if_the_house_rules_say_so():
    def answers(across):
        tasks = (
            Task("vandtia.four-of-a-kind", s, {"four_across_turns": across}) for s in range(99)
        )
        for task in (each for each in tasks if each.scene["choices"]):
            *played, top = re.findall(r"(\w+)[♠♥♦♣]", task.scene["task"])
            pile = [card[:-1] for card in task.lesson["position"]["pile"].split()]
            if len(played) < 4 and (pile + played)[-4:] == [top] * 4:
                yield from task.right_answers()

    assert set() < set(answers(across=True)) <= {"The pile burns", "You go again"}
    assert set() < set(answers(across=False)) <= {"The pile stays", "The turn passes"}


@pytest.mark.parametrize("rule", ["vandtia.two", "vandtia.ten"])
def test_a_special_card_is_asked_about_only_where_an_ordinary_one_would_fail(rule):
    tasks = [task for task in found(rule, 24) if task.form in ("fits", "allowed")]
    assert tasks
    for task in tasks:
        top = task.lesson["position"]["pile"].split()[-1][:-1]
        assert top not in (("2", "3") if rule == "vandtia.two" else tuple("23456789"))


@pytest.mark.parametrize("rule", ["vandtia.turns", "vandtia.refill", "vandtia.win", "vandtia.ace"])
def test_rules_off_the_main_path_have_tasks_too(rule):
    for seed in range(4):
        assert_can_be_solved_and_failed(Task(rule, seed))


def test_waiting_with_a_move_to_make_is_a_wrong_answer():
    task = next(t for seed in range(20) if "goal" in (t := Task("speed.one-rank", seed)).lesson)
    assert task.act("wait")["answer"]["kind"] == "refused"


@pytest.mark.parametrize(("game", "rules"), SWITCHES, ids=str)
def test_every_main_rule_that_a_house_rule_leaves_has_tasks_under_it(game, rules):
    gone = {"vandtia.last-card"} if "finish_on_special" in rules else set()
    gone |= {"eights.pass"} if rules.get("draw_limit") is False else set()
    for rule in MAIN_RULES[game]:
        task = Task(rule, 0, rules)
        assert (task.lesson is None) == (rule in gone), rule
        if task.lesson:
            assert task.lesson["rules"].items() >= rules.items()
            assert_can_be_solved_and_failed(task)


@pytest.mark.parametrize("fits", [False, True])
def test_the_answer_follows_the_readers_house_rules(fits):
    tasks = (Task("speed.same-rank", seed, {"same_rank": fits}) for seed in range(30))
    same = re.compile(r"Can you play (\w+). on \1. now")
    answers = [task.verdicts()["choose 1"] for task in tasks if same.match(task.scene["task"])]
    assert answers
    assert set(answers) == {fits}


def test_a_rule_with_nothing_to_ask_has_no_lesson():
    assert Task("speed.points", 0).reply == {"lesson": None}


OPTIONAL = [
    (rule, switch) for game in MAIN_RULES for rule, switch in SHIPPED[game].optional_rules.items()
]


@pytest.mark.parametrize(("rule", "switch"), OPTIONAL)
def test_an_optional_rule_has_tasks_for_each_of_its_ranks(rule, switch):
    usual = SHIPPED[rule.partition(".")[0]].house_rules()
    for seed, setting in enumerate(other_settings(usual, switch)):
        rules = unusual_switches(turned(usual, setting))
        task = Task(rule, seed, rules)
        assert task.lesson["rules"].items() >= rules.items()
        assert not task.scene.get("imposed")
        assert_can_be_solved_and_failed(task)


@pytest.mark.parametrize(("rule", "switch"), OPTIONAL)
def test_a_reader_who_plays_without_a_rule_gets_it_for_the_task_and_is_told(rule, switch):
    task = Task(rule, 0)
    usual = SHIPPED[rule.partition(".")[0]].house_rules().switches()[switch]
    assert task.lesson["rules"][switch] != usual
    assert [each["on"] for each in task.scene["imposed"]] == [not usual]


def test_an_eight_is_asked_about_both_as_the_last_card_and_as_the_last_but_one():
    tasks = [Task("eights.last-card", seed, {"finish_on_eight": False}) for seed in range(12)]
    hands = (task.lesson["position"]["players"][0]["hand"].split() for task in tasks)
    asked = {(len(hand), *task.right_answers()) for hand, task in zip(hands, tasks, strict=True)}
    assert asked == {(1, "No"), (2, "Yes")}


def test_with_no_chance_card_the_pile_is_the_yes_and_the_chance_the_no():
    tasks = [Task("vandtia.chance", seed, {"no_chance": True}) for seed in range(8)]
    assert {(task.scene["task"], *task.right_answers()) for task in tasks} == {
        ("Can you take a chance now?", "No"),
        ("Can you take the pile now?", "Yes"),
    }


@pytest.mark.parametrize("seed", sampled(range(12), every=6))
def test_tasks_hold_under_many_house_rules_at_once(seed):
    rules = tossed_rules("vandtia", seed).switches() | {"jokers": True}
    tasks = [Task(rule, seed, rules) for rule in stocks("vandtia")]
    assert sum(not task.lesson for task in tasks) <= 4
    for task in (each for each in tasks if each.lesson):
        assert_can_be_solved_and_failed(task)


@pytest.mark.parametrize("name", OWN_GAMES)
def test_every_rule_of_a_projects_own_game_has_tasks(tmp_path, name):
    games, catalogue = own_game(tmp_path, name)
    own = json.loads(json.dumps(mine(games[name])))
    for rule in games[name].rules:
        for seed in range(6):
            assert_can_be_solved_and_failed(
                Task(rule, seed, {}, catalogue, own.get(rule, {}), games)
            )


@pytest.mark.parametrize("game", MAIN_RULES)
def test_a_rules_stock_is_a_small_download(game):
    sizes = (len(gzip.compress(json.dumps(stock).encode())) for stock in stocks(game).values())
    assert max(sizes) < 5000


@pytest.mark.slow
@pytest.mark.parametrize("game", MAIN_RULES)
def test_a_guesser_is_right_no_more_often_than_a_task_says(game):
    """The page weighs a right answer by `chance`."""
    random, right, expected = Random(0), 0, 0
    for rule in (each for each in MAIN_RULES[game] if each in ASKED):
        for seed in range(10, 20):
            task = Task(rule, seed)
            right += task.act(random.choice(list(task.answers())))["solved"]
            expected += task.reply["chance"]
    assert right <= expected + 2 * expected**0.5
