import os

import pytest
from playwright.sync_api import expect

from calculator.serving.uploads import MAX_UPLOAD
from tests.browser.support import assert_sound
from tests.calculator.checker.support import SAMPLES, workbook
from tests.games.poker.histories.hands import PORTUGUESE

URL = "/arquivo/"
FAULTS = SAMPLES / "with-faults.csv"
TOO_SOON = '<main id="conteudo"><p class="lead">Tente de novo em 7 segundos.</p></main>'
TWO_COLUMNS = b"jogador,dealer\nAS KD,5D\n"


def choose(page, data):
    file = {"name": "maos.csv", "mimeType": "text/csv", "buffer": data}
    page.locator("#arquivo").set_input_files(file)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def export(page):
    with page.expect_download() as caught:
        press(page, "Baixar a tabela conferida")
    return caught.value.suggested_filename, caught.value.path().read_bytes()


def test_an_upload_shows_each_fault_and_its_export_downloads(page):
    page.goto(URL)
    assert_sound(page)
    page.locator("#arquivo").set_input_files(FAULTS)
    expect(page.locator("#problemas li")).to_contain_text(
        ["O ás se escreve AH", "aparece duas vezes", "registra 31, mas a mão vale 21"]
    )
    expect(page.locator("#problemas a")).to_have_text(["Linha 3", "Linha 4", "Linha 5"])
    expect(page.get_by_role("status")).to_contain_text("3 linhas com problema")
    expect(page.get_by_role("heading", name="3 linhas com problema")).to_be_in_viewport()
    assert_sound(page)
    name, data = export(page)
    assert name == "with-faults-conferido.csv"
    assert data.startswith(b"\xef\xbb\xbfid;cartas;total;")
    assert b"\r\n'=1+1;" in data
    assert page.context.cookies() == []


def test_a_choice_sends_the_same_file_again_and_a_new_file_forgets_it(page):
    page.goto(URL)
    choose(page, workbook(Sexta=[["2C 3C"]], Sábado=[["jogador", "dealer"], ["AS KD", "5D"]]))
    page.get_by_label("Sábado").check()
    press(page, "Conferir assim")
    page.get_by_role("checkbox", name="“dealer”, com").check()
    assert_sound(page)
    press(page, "Conferir assim")
    expect(page.locator("#certas")).to_contain_text("5 hard")
    page.get_by_text("Escolher as colunas das cartas").click()
    page.get_by_role("checkbox", name="“dealer”, com").uncheck()
    page.get_by_label("“jogador”, com").check()
    assert_sound(page)
    press(page, "Conferir de novo")
    expect(page.locator("#certas")).to_contain_text("21, blackjack")
    assert b";AS KD;21;blackjack;" in export(page)[1]
    choose(page, FAULTS.read_bytes())
    expect(page.locator("#problemas li")).to_have_count(3)


def test_some_of_the_columns_can_be_ticked(new_page):
    page = new_page()
    page.goto(f"{URL}?jogo=poquer")
    choose(page, "Mão;Flop;Turn;River;Mão do rival\nAS AH;2C 3D 9H;JS;QD;AC AD".encode())
    for name in ("Mão", "Flop", "River"):
        page.get_by_label(f"“{name}”, com").check()
    press(page, "Conferir assim")
    expect(page.locator("#certas")).to_be_visible()
    assert b";AS AH 2C 3D 9H QD;" in export(page)[1]


def test_a_sample_follows_the_options_in_the_dark_scheme(new_page):
    page = new_page(color_scheme="dark")
    page.goto(URL)
    page.get_by_role("link", name="Uma noite de blackjack").click()
    expect(page.locator("#problemas li")).to_have_count(3)
    assert_sound(page)
    page.get_by_text("Mais opções").click()
    page.get_by_label("Baralhos").select_option("2")
    expect(page.locator("#problemas li")).to_have_count(2)


def test_progress_shows_until_the_reply_comes(new_page):
    page, held = new_page(), []
    page.goto(URL)
    page.route(f"**{URL}", lambda route: held.append(route))
    with page.expect_request(f"**{URL}"):
        choose(page, b"AS KD")
    expect(page.get_by_role("progressbar")).to_be_visible()
    held[0].fulfill(body="<p>Pronto</p>")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_file_past_the_limit_is_refused_without_being_sent(new_page, tmp_path):
    page, sent, path = new_page(), [], tmp_path / "maos.csv"
    path.write_bytes(bytes(MAX_UPLOAD + 1))
    page.goto(URL)
    page.route(f"**{URL}", lambda route: (sent.append(route.request.method), route.continue_()))
    page.locator("#arquivo").set_input_files(path)
    expect(page.get_by_role("alert")).to_contain_text("O limite é de 10 MB")
    assert "POST" not in sent
    assert_sound(page)


@pytest.mark.parametrize("button", ["Conferir", "Baixar a tabela conferida"])
@pytest.mark.parametrize(
    ("fail", "message"),
    [
        (lambda route: route.abort(), "Sem resposta do servidor"),
        (lambda route: route.fulfill(status=413), "Arquivo grande demais"),
        (lambda route: route.fulfill(status=429, body=TOO_SOON), "7 segundos"),
    ],
    ids=["network", "413", "429"],
)
def test_a_failure_is_shown_and_the_chosen_column_outlasts_it(new_page, button, fail, message):
    page = new_page(expect_errors=True)
    page.goto(URL)
    choose(page, TWO_COLUMNS)
    page.get_by_role("checkbox", name="“dealer”, com").check()
    press(page, "Conferir assim")
    expect(page.locator("#certas")).to_be_visible()
    page.route(f"**{URL}", fail, times=1)
    press(page, button)
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("#certas")).to_be_visible()
    press(page, "Conferir")
    expect(page.locator("#certas")).to_contain_text("5 hard")


def test_a_file_saved_again_since_it_was_chosen_is_asked_for_again(new_page, tmp_path):
    page, path = new_page(expect_errors=True), tmp_path / "maos.csv"
    path.write_bytes(b"1H 5D")
    os.utime(path, (1e9, 1e9))
    page.goto(URL)
    page.locator("#arquivo").set_input_files(path)
    expect(page.locator("#problemas")).to_be_visible()
    path.write_bytes(b"AH 5D")
    press(page, "Conferir")
    expect(page.get_by_role("alert")).to_contain_text("O arquivo mudou")
    page.locator("#arquivo").set_input_files(path)
    expect(page.locator("#certas")).to_contain_text("16 soft")


def test_a_file_fixed_on_disk_and_chosen_again_is_checked_again(new_page, tmp_path):
    page, path = new_page(), tmp_path / "maos.csv"
    path.write_bytes(b"1H 5D")
    page.goto(URL)
    page.locator("#arquivo").set_input_files(path)
    expect(page.locator("#problemas")).to_be_visible()
    path.write_bytes(b"AH 5D")
    page.locator("#arquivo").set_input_files(path)
    expect(page.locator("#certas")).to_contain_text("16 soft")


def test_the_download_agrees_with_the_screen_after_another_column_is_ticked(new_page):
    page = new_page()
    page.goto(URL)
    choose(page, b"cartas,dealer\nAS KD,5D")
    page.get_by_text("Escolher as colunas das cartas").click()
    page.get_by_role("checkbox", name="“dealer”, com").check()
    assert b";AS KD;21;blackjack;" in export(page)[1]
    expect(page.locator("#certas")).to_contain_text("21, blackjack")


def test_the_total_is_asked_for_and_can_be_changed(new_page):
    page = new_page()
    page.goto(URL)
    choose(page, b"jogador,dealer,total,anotado\nAS KD,9D 9C,21,18")
    page.get_by_role("checkbox", name="“dealer”, com").check()
    press(page, "Conferir assim")
    page.get_by_role("radio", name="“total”, com").check()
    assert_sound(page)
    press(page, "Conferir assim")
    expect(page.locator("#problemas")).to_contain_text("registra 21, mas a mão vale 18")
    page.get_by_label("Comparar com a coluna").select_option("4")
    expect(page.get_by_role("heading", name="Linhas certas")).to_be_visible()


def test_the_sheet_selector_outlasts_a_sheet_with_no_hands(new_page):
    page = new_page()
    page.goto(URL)
    choose(page, workbook(Capa=[["Relatório"]], Jogo=[["AS KD"]]))
    page.get_by_label("Aba", exact=True).select_option("Capa")
    expect(page.locator("#resultado")).to_contain_text("A aba “Capa” não tem mãos")
    page.get_by_label("Aba", exact=True).select_option("Jogo")
    expect(page.locator("#certas")).to_contain_text("21, blackjack")


def test_checking_choosing_and_exporting_work_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(URL)
    choose(page, TWO_COLUMNS)
    press(page, "Conferir")
    page.get_by_role("checkbox", name="“dealer”, com").check()
    choose(page, TWO_COLUMNS)
    press(page, "Conferir assim")
    expect(page.locator("#certas")).to_contain_text("5 hard")
    choose(page, TWO_COLUMNS)
    assert b";5D;5;hard;" in export(page)[1]


def test_the_report_of_one_file_is_not_left_under_the_name_of_another(new_page):
    page = new_page(expect_errors=True)
    page.goto(URL)
    choose(page, b"AS KD")
    expect(page.locator("#certas")).to_be_visible()
    page.route(f"**{URL}", lambda route: route.abort())
    choose(page, b"5S 5D")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("#certas")).to_have_count(0)


def test_a_hand_history_is_sent_to_its_own_page(new_page):
    page = new_page()
    page.goto(URL)
    choose(page, PORTUGUESE.encode())
    page.get_by_role("link", name="Rever as mãos").click()
    expect(page.get_by_role("heading", name="Reveja suas mãos")).to_be_visible()
