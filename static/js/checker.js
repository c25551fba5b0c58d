// Sends the chosen file again for each choice and for the export, with progress and failures shown.
const form = document.getElementById("envio");
const input = form.elements.arquivo;
const result = document.getElementById("resultado");
const announcement = document.getElementById("anuncio");
const progress = document.getElementById("andamento");
const bar = progress.querySelector("progress");
const face = form.querySelector(".chooser__face");
const fileName = face.querySelector("[data-name]");
const NO_FILE = fileName.textContent;
const FAILURES = { 413: "grande-demais", 429: "envios-demais" };
let running = null;

const hasSource = () => input.files.length > 0 || "exemplo" in form.elements;

function showProgress(text, share) {
  progress.hidden = false;
  progress.querySelector("label").textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

// The server tells nothing until it is done, so only the sending has a measure.
function follow(xhr, working) {
  running?.abort();
  running = xhr;
  result.setAttribute("aria-busy", "true");
  announcement.textContent = working;
  showProgress("Enviando o arquivo…", 0);
  xhr.upload.addEventListener("progress", ({ loaded, total }) => {
    if (loaded < total) showProgress("Enviando o arquivo…", loaded / total);
    else showProgress(working);
  });
  xhr.addEventListener("loadend", () => {
    if (running !== xhr) return;
    running = null;
    progress.hidden = true;
    result.removeAttribute("aria-busy");
  });
}

function reveal() {
  if (result.getBoundingClientRect().top > innerHeight / 2) result.scrollIntoView();
}

// The choices of column and sheet live in the result, and must outlast a failure.
function showFailure(id, wait) {
  const choices = [...new FormData(form)].filter(([name]) => name === "coluna" || name === "aba");
  const panel = document.getElementById(id).content.cloneNode(true);
  if (wait > 1) panel.querySelector("[data-wait]").textContent = `${wait} segundos`;
  for (const [name, value] of choices) {
    const kept = Object.assign(document.createElement("input"), { type: "hidden", name, value });
    kept.setAttribute("form", form.id);
    panel.append(kept);
  }
  result.replaceChildren(panel);
  announcement.textContent = [...result.querySelectorAll("h2, p")]
    .map((each) => each.textContent)
    .join(": ");
  result.scrollIntoView({ block: "nearest" });
}

async function explain(xhr) {
  // A browser refuses to read a file that was saved again after it was chosen.
  try {
    await input.files[0]?.slice(0, 1).arrayBuffer();
  } catch {
    input.value = "";
    followForm();
    return showFailure("arquivo-alterado");
  }
  const wait = xhr.status === 429 && Number(xhr.getResponseHeader("Retry-After"));
  showFailure(FAILURES[xhr.status] ?? "sem-resposta", wait);
}

function save(xhr) {
  const [, name] = xhr.getResponseHeader("Content-Disposition").match(/filename="(.+)"/);
  const href = URL.createObjectURL(xhr.response);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  announcement.textContent = `Tabela baixada: ${name}.`;
}

// htmx cannot save a reply, and a plain submission would leave the page if it were refused.
function download(button) {
  const xhr = new XMLHttpRequest();
  xhr.open("POST", form.action);
  xhr.responseType = "blob";
  xhr.onerror = () => explain(xhr);
  xhr.onload = () => {
    if (xhr.status === 200) save(xhr);
    else if (xhr.status === 422) form.requestSubmit();
    else explain(xhr);
  };
  follow(xhr, "Preparando a tabela…");
  xhr.send(new FormData(form, button));
}

function followForm() {
  fileName.textContent = input.files[0]?.name ?? NO_FILE;
  form.elements.baralhos.disabled = form.elements.jogo.value === "poquer";
}

// Capturing, so that it comes before htmx.
document.addEventListener(
  "submit",
  (event) => {
    const tooLarge = input.files[0]?.size > Number(input.dataset.limit);
    if (event.target !== form || !(tooLarge || event.submitter?.name === "formato")) return;
    event.preventDefault();
    event.stopPropagation();
    if (tooLarge) showFailure(FAILURES[413]);
    else download(event.submitter);
  },
  { capture: true },
);

document.addEventListener("change", ({ target }) => {
  if (target.form !== form) return;
  followForm();
  if (target === input) {
    running?.abort();
    for (const choice of result.querySelectorAll("input, select")) choice.disabled = true;
    if (!input.files.length) result.replaceChildren();
    form.elements.exemplo?.remove();
    input.required = true;
  }
  if (target.name === "aba") {
    for (const box of result.querySelectorAll("[name=coluna]")) box.checked = false;
  }
  // An answer may take several ticks or arrow keys, so it waits for its button.
  const asking = target.name === "coluna" || result.querySelector("[data-question] input:enabled");
  if (hasSource() && !asking) form.requestSubmit();
});

form.addEventListener("htmx:beforeSend", ({ detail }) => follow(detail.xhr, "Conferindo as mãos…"));

result.addEventListener("htmx:afterSwap", () => {
  reveal();
  // The button that was pressed may have gone with the old result.
  if (document.activeElement === document.body) {
    result.tabIndex = -1;
    result.focus({ preventScroll: true });
  }
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  form.addEventListener(failure, ({ detail }) => explain(detail.xhr));
}

face.hidden = false;
face.parentElement.classList.add("chooser--faced");
followForm();
if (hasSource()) reveal();
