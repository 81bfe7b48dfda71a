"""Writing the lists in <mash-game>."""

import re

from playwright.sync_api import expect

from tests.support.boards import BOARD, PET, all_circled
from tests.support.playing import assert_accessible, play_with_five, press, typed


def test_themes_homes_lists_and_the_writer(host):
    page = host('theme-id="space" home-set="masho"')
    assert (typed(page)[5], "Spaceship" in typed(page)) == ("Outhouse", True)
    page.get_by_label("Homes").select_option("")
    expect(page.get_by_label("Home, option 1")).to_have_value("mothership")
    page.get_by_label("Theme", exact=False).first.select_option("classic")
    expect(page.get_by_label("Home, option 1")).to_have_value("Mansion")

    dealt = typed(page)
    press(page, "Remove list 2, Partner")
    assert typed(page) == dealt[:5] + dealt[10:]
    press(page, "Undo")
    assert typed(page) == dealt

    press(page, "Rub out")
    page.get_by_label("Pet, option 3").fill("yak")
    press(page, "Add a list")
    page.keyboard.type("Hat\ntop\nsun\nwoolly")
    press(page, "Writer, fill the gaps")
    expect(page.get_by_text("Every line is filled in.")).to_be_visible()
    assert all(typed(page))
    assert (typed(page)[-7], typed(page)[-5:-1]) == ("yak", ["Hat", "top", "sun", "woolly"])
    play_with_five(page)
    expect(page.locator(".sentence")).to_contain_text("as your hat.")


def test_a_422_marks_the_field_and_no_failure_loses_a_word(host):
    page = host(BOARD)
    page.may_fail |= {"fate", "boards", "games"}
    page.get_by_label("City, option 1").fill("")
    long = page.get_by_label("City, option 3")
    long.fill("x" * 101)
    written = typed(page)

    press(page, "Writer, fill the gaps")  # The blank is not sent, so the pointer says option 1.
    expect(long).to_have_accessible_description("That's too long. Make it shorter.")
    expect(long).to_be_focused()
    press(page, "Next: the spiral")
    expect(page.locator("[aria-invalid]")).to_have_count(2)
    assert_accessible(page)
    page.context.set_offline(True)
    press(page, "Deal again")
    expect(page.get_by_text("That didn't get through")).to_be_visible()
    assert typed(page) == written

    page.context.set_offline(False)
    long.fill("Rome")
    page.get_by_label("City, option 1").fill("Oslo")
    play_with_five(page)
    page.route("**/games", lambda route: route.fulfill(status=503, json={}))
    press(page, "Share")
    press(page, "Make a link instead")
    expect(page.get_by_label("Link to your game")).to_have_value(re.compile("/l/"))


def test_undo_and_redo_reach_every_typed_word(host):
    page = host(BOARD, width=360)
    page.get_by_label("Pet, option 1").fill("yak")
    mine = typed(page)
    for theme, home in (("space", "mothership"), ("classic", "Mansion")):
        page.get_by_label("Theme", exact=False).first.select_option(theme)
        expect(page.get_by_label("Home, option 1")).to_have_value(home)
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport()
    page.get_by_label("Job, option 1").fill("spy")
    later = typed(page)

    for name, lists in (("Undo", mine), ("Redo", later)):
        press(page, name)
        press(page, name)
        assert typed(page) == lists
        assert_accessible(page)


def test_a_name_put_back_has_its_wording_again(host):
    page = host({"categories": [all_circled("Steed", "a yak", phrase="ride {}")]})
    templated = host({"categories": [all_circled("Steed", "a yak")], "template": "On {Steed}!"})
    for each, says in ((page, "and ride a yak."), (templated, "On a yak!")):
        each.get_by_label("Name of list 2").fill("Steedx")
        play_with_five(each)
        expect(each.locator(".sentence")).to_contain_text("as your steedx.")
        press(each, "Play again")
        each.get_by_label("Name of list 2").fill("Steed")
        play_with_five(each)
        expect(each.locator(".sentence")).to_contain_text(says)


def test_the_writer_fills_what_it_can(host):
    page = host({"categories": [all_circled("Hat", "top"), PET]})
    page.may_fail |= {"fate", "boards"}
    press(page, "Rub out")
    press(page, "Next: the spiral")
    expect(page.get_by_text("or let the Writer fill the gaps")).to_be_visible()
    press(page, "Writer, fill the gaps")
    expect(page.get_by_label("Name of list 2")).to_have_accessible_description(re.compile("three"))
    assert [bool(text) for text in typed(page)[6:]] == [False] * 4 + [True] * 5


def test_leaving_asks_first_only_while_typed_words_are_unplayed(host):
    page = host(BOARD)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    for play in (False, True):
        page.get_by_label("Pet, option 1").press_sequentially("yak")
        if play:
            play_with_five(page)
        page.reload()
        assert asked == ["beforeunload"]
