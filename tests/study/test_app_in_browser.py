"""Each part of the app, by keyboard, in Chromium."""

import zipfile

from playwright.sync_api import expect


def shown_question(user, store):
    return store.question(user.page.url.rpartition("/")[2])


def test_practice_and_progress(user, address, store, clock, tmp_path):
    page = user.page
    page.goto(address)
    user.inspect("home")
    user.choose("What to practice", "confusion-matrix")
    user.follow("Start")
    first = shown_question(user, store)
    assert first.subject.kind == "confusion-matrix"
    user.inspect("question")

    letter, fault = next((x, fault) for x, fault in first.faults.items() if fault.mistakes)
    page.keyboard.press(letter)
    user.leave_by("Enter")
    expect(page.locator("#verdict")).to_contain_text(f"Not right. The answer is ({first.part.key})")
    user.inspect("result")

    user.leave_by("l")
    second = shown_question(user, store)
    assert (second.items, second.spec != first.spec) == (first.items, True)
    page.keyboard.press(second.part.key.lower())
    user.leave_by("Enter")
    expect(page.locator("#verdict")).to_have_text("Right.")
    user.leave_by("n")
    assert shown_question(user, store).items != first.items

    clock.now += 5 * 86_400
    user.follow("Progress", "link")
    user.reach(page.get_by_label("Exam date"))
    page.get_by_label("Exam date").fill("2030-04-05")
    user.leave_by("Enter")
    expect(page.locator("main")).to_contain_text("Your exam is in 30 days")
    expect(page.locator("main")).to_contain_text("1 that you missed is due again")
    expect(page.locator("main")).to_contain_text(fault.mistakes[0])
    user.reach(page.locator("summary").first)
    page.keyboard.press("Enter")
    user.inspect("progress")

    user.reach(page.get_by_role("link", name="Export your progress"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    exported = download.value.path().read_text(encoding="utf-8")
    (tmp_path / "other.json").write_text(exported.replace(first.uid, "f" * 16), encoding="utf-8")
    user.reach(page.get_by_label("An exported file"))
    page.get_by_label("An exported file").set_input_files(tmp_path / "other.json")
    user.follow("Import")
    expect(page.get_by_role("status")).to_have_text("Imported 1 new answer.")


def test_step_by_step(user, address, store, stepped):
    page = user.page
    page.goto(address)
    user.choose("What to practice", "basics")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    user.leave_by("Enter")
    assert shown_question(user, store).mode == "steps"

    page.goto(f"{address}/practice/{stepped.uid}")
    expect(page.locator("[name=value]")).to_be_focused()
    user.leave_by("Enter")
    expect(page.get_by_role("alert")).to_have_text("Nothing is written here.")
    for typed, verdict in [("3/7", "Right: 3/7"), ("4/3", "It is upside down.")]:
        expect(page.locator("[name=value]")).to_be_focused()
        page.keyboard.type(typed)
        user.leave_by("Enter")
        expect(page.locator("#verdict")).to_contain_text(verdict)
    expect(page.locator("[name=value]")).to_be_focused()
    page.keyboard.type("1333.3333")
    user.reach(page.get_by_text("Show the formula"))
    page.keyboard.press("Enter")
    expect(page.locator("details .working")).to_contain_text("1000")
    user.inspect("steps")
    user.reach(page.get_by_role("button", name="Check"), "Shift+Tab")
    user.leave_by("Enter")
    expect(page.locator(".verdict").last).to_contain_text("Right work from an earlier value")
    expect(page.locator("#verdict")).to_have_text("You earned 2 of 3.")
    user.inspect("steps-result")


def test_mock_exam(user, address, store, clock):
    page = user.page
    page.goto(address)
    user.follow("Mock exam", "link")
    user.write("Seed (optional)", "3")
    user.leave_by("Enter")
    keys = [question.part.key for question in store.mock_questions(store.mocks()[0])]
    page.keyboard.press(keys[0])
    page.keyboard.press("f")
    expect(page.locator("#saved")).to_have_text("Saved.")
    clock.now += 3600
    page.reload()
    expect(page.locator(f"[value={keys[0]}]")).to_be_checked()
    expect(page.get_by_label("Flag for another look")).to_be_checked()
    expect(page.get_by_role("timer")).to_have_attribute("data-seconds", "9000")
    expect(page.get_by_role("timer")).to_contain_text("2:2")
    user.leave_by("n")
    page.keyboard.press("a" if keys[1] != "A" else "b")
    user.inspect("mock-question")
    page.keyboard.press("t")
    expect(page.get_by_text("The standard normal distribution")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("cell", name="2.2281")).to_be_visible()
    user.inspect("mock-tables")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Tables")).to_be_focused()
    user.follow("Finish")
    expect(page.locator("main")).to_contain_text("Blank: 33")
    user.inspect("mock-end")

    if user.screen == "phone":
        user.follow("Hand it in")
    else:
        clock.now = store.mocks()[0].deadline - 2
        page.reload()
        clock.now += 2
    expect(page.locator("h1")).to_have_text("1 of 35 right")
    user.inspect("mock-review")
    user.follow("Go through the 34 you missed", "link")
    expect(page.locator("#verdict")).to_contain_text(f"Not right. The answer is ({keys[1]})")
    user.inspect("mock-solution")
    user.leave_by("m")
    expect(page.locator("h1")).to_have_text("Question 3 of 35")

    user.follow("Mock exam", "link")
    user.write("The exam’s seed", "3")
    user.write("Your letters", "".join(keys[:30]))
    user.follow("Mark it")
    expect(page.get_by_role("alert")).to_contain_text("There are 30.")
    user.inspect("mocks")
    user.write("Your letters", "".join(keys[:30]) + " -----")
    user.follow("Mark it")
    expect(page.locator("h1")).to_have_text("30 of 35 right")


def test_solve_my_problem(user, address):
    page = user.page
    page.goto(address)
    user.follow("Solve my problem", "link")
    user.inspect("solve-kinds")
    page.goto(f"{address}/solve/knn")
    user.write("data", "x\ty\tclass\n0\t0\tred\n3\t4\tblue\n1\t1\tred\n9\t9\tblue\n")
    user.reach(page.get_by_text("Other givens"))
    page.keyboard.press("Enter")
    user.write("query", "0, 1")
    user.write("k", "none")
    user.follow("Solve")
    expect(page.get_by_label("k", exact=True)).to_be_focused()
    expect(page.locator("#k-error")).to_contain_text("'none' is not a number")
    user.inspect("solve-error")
    user.write("k", "3")
    user.follow("Solve")
    expect(page.locator(".answer")).to_contain_text("red")
    user.choose("What to find", "probability.red")
    user.write("Your answer (optional)", "2/3")
    user.follow("Solve")
    expect(page.locator(".verdict")).to_contain_text("Right: 2/3")
    expect(page.locator(".answer")).to_contain_text("0.6667")
    user.inspect("solve-result")


def test_make_a_handout(user, address):
    page = user.page
    page.goto(address)
    user.follow("Make a handout", "link")
    for topic in ("Linear models", "Time series models", "Decision trees", "Unsupervised learning"):
        user.write(topic, "0")
    user.write("Forms", "1")
    user.write("Seed (optional)", "5")
    user.inspect("handout")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "handout-5.zip"
    with zipfile.ZipFile(download.value.path()) as archive:
        for name in ("form-A.pdf", "form-A-solutions.pdf", "key.pdf"):
            assert archive.read(name).startswith(b"%PDF")
        assert len(archive.read("key.csv").splitlines()) == 3
