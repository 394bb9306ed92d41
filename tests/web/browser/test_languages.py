"""The page in a language that the app brings itself."""

from playwright.sync_api import expect

APP = """
name: Yasmin
languages: [ar, en, de]
tasks:
  book:
    about: {ar: حجز طاولة, en: Book a table, de: Tisch reservieren}
"""
PHRASES = "page: {restart: محادثة جديدة}"


def test_a_right_to_left_page_is_mirrored_until_the_menu_chooses_another_language(
    serve, open_chat, tmp_path
):
    (tmp_path / "app.yaml").write_text(APP, "utf-8")
    (tmp_path / "locales/ar").mkdir(parents=True)
    (tmp_path / "locales/ar/phrases.yaml").write_text(PHRASES, "utf-8")
    page = open_chat(serve(tmp_path, "--encoder=none").url, locale="ar").page

    def is_logo_first_from_the_left():
        return page.locator(".logo").bounding_box()["x"] < page.locator("h1").bounding_box()["x"]

    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert not is_logo_first_from_the_left()

    page.select_option("select[name=language]", "de")
    expect(page.get_by_role("log")).to_contain_text("Tisch reservieren")
    expect(page.locator("html")).to_have_attribute("dir", "ltr")
    assert is_logo_first_from_the_left()
