// Sends the templates' events to the server, and keeps the keyboard's place when a part is drawn again.
const one = (selector) => document.querySelector(selector);
const send = (data) => emitEvent("act", data);
const FIELD = "input[data-act]:not([type=checkbox])";

// What has been typed in a field goes before anything else that is done.
function enter(field) {
  if (!field.matches(FIELD) || field.value === field.defaultValue) return;
  field.defaultValue = field.value;
  send({ ...field.dataset, value: field.value });
}

function act(data) {
  enter(document.activeElement);
  send(data);
}

// The body holds which figure fills the window, since the explanation may be drawn again meanwhile.
const enlarge = (number) => (document.body.dataset.enlarged = number);

function activate(element, event) {
  const data = { ...element.dataset };
  if (data.act === "enlarge") enlarge(document.body.dataset.enlarged ? "" : data.name);
  else act(event.shiftKey && data.act === "pronoun" ? { ...data, act: "ask" } : data);
}

document.addEventListener("click", (event) => {
  const element = event.target.closest("[data-act]:not(input, select)");
  if (element) activate(element, event);
});

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.act || target.matches(FIELD)) return;
  act({ ...target.dataset, value: target.type === "checkbox" ? (target.checked ? "on" : "off") : target.value });
});

// A field that loses the focus by being drawn again is still being typed in.
document.addEventListener("focusout", ({ target }) => queueMicrotask(() => target.isConnected && enter(target)));

function goToPane(number) {
  if (number > 2) act({ act: "tab", name: number === 3 ? "Rules" : "Switches" });
  const chosen = ".text [aria-pressed=true]";
  const choices = [[chosen, ".text .pronoun", ".text"], [".why"], [".cm-content[contenteditable=true]", ".cm-scroller"], [".switches"]];
  whenShown(() => choices[number - 1].map(one).find(Boolean)).then((element) => element?.focus());
}

async function whenShown(find) {
  for (let tries = 0; tries < 600 && !find()?.offsetParent; tries++) await new Promise(requestAnimationFrame);
  return find();
}

function moveInText(event) {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  const mark = { m: event.target.dataset.value, n: "none", u: "" }[event.key.toLowerCase()];
  if (event.key === "Enter" || event.key === " ") {
    activate(event.target, event);
  } else if (mark !== undefined && !event.ctrlKey && !event.metaKey) {
    act({ act: "mark", value: mark });
  } else if (step) {
    const stops = [...document.querySelectorAll(".sentences .pronoun:not([tabindex]), .sentences [role=button]")];
    stops[stops.indexOf(event.target) + step]?.focus();
  } else return;
  event.preventDefault();
}

document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s") {
    event.preventDefault();
    act({ act: "save" });
  } else if (event.altKey && !event.ctrlKey && /^Digit[1-4]$/.test(event.code) && !typesACharacter(event)) {
    event.preventDefault();
    goToPane(Number(event.code.at(-1)));
  } else if (event.key === "Tab" && event.target.closest(".cm-content")) {
    event.stopPropagation(); // the editor would keep the focus
  } else if (event.key === "Enter" && event.target.matches(FIELD)) {
    enter(event.target);
  } else if (event.key === "Escape" && document.body.dataset.enlarged) {
    enlarge("");
  } else if (event.key === "Escape" && one(".is-marking")) {
    act({ act: "marking", value: "off" });
  } else if (event.target.matches(".sentences [data-act]") && !event.altKey) {
    moveInText(event);
  }
}, true);

// On a Mac, Option and a digit is how some keyboards type # or @.
const typesACharacter = (event) => /^[#@|[\]{}]$/.test(event.key);

// More would not fit in one message to the server.
for (const kind of ["paste", "drop"]) {
  document.addEventListener(kind, (event) => {
    const size = (event.clipboardData ?? event.dataTransfer).getData("text").length + (event.target.value?.length ?? 0);
    if (size <= MAX_PASTED_CHARACTERS) return;
    event.preventDefault();
    event.stopPropagation();
    Quasar.Notify.create(`That is over the limit of ${MAX_PASTED_CHARACTERS.toLocaleString("en")} characters; open it as a file.`);
  }, true);
}

const identity = ({ dataset, id, tagName, parentElement }) =>
  tagName === "SUMMARY" ? parentElement.id : [dataset.act, dataset.name, dataset.value, id].join();
const folds = new Map();
const views = new Map();
let focused = null;
let pressed = null;
let chosen = null;

document.addEventListener("focusin", ({ target }) => (focused = { target, pane: target.closest("section[tabindex]") }));
document.addEventListener("pointerdown", ({ target }) => ([focused, pressed] = [null, target.closest("[data-act]")]));
// The browser drops a click if its element was drawn again while the button was down.
document.addEventListener("pointerup", ({ target, shiftKey }) => {
  const twin = pressed && !pressed.isConnected && target.closest("[data-act]");
  if (twin && identity(twin) === identity(pressed)) twin.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("summary")) folds.set(target.parentElement.id, !target.parentElement.open);
});

function afterDrawing() {
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  for (const part of document.querySelectorAll("[data-view]")) {
    const pane = part.closest("section");
    if (views.get(pane) !== part.dataset.view) pane.scrollTop = 0;
    views.set(pane, part.dataset.view);
  }
  const pronoun = one(".text [aria-pressed=true]");
  const place = pronoun && `${one(".sentences").dataset.view} ${pronoun.dataset.value} ${!one(".beside")}`;
  if (place !== chosen && pronoun) pronoun.scrollIntoView({ block: "nearest" });
  chosen = place;
  if (focused?.pane && !focused.target.isConnected && document.activeElement === document.body) {
    const { target, pane } = focused;
    const twin = [...pane.querySelectorAll("[data-act]:not(:disabled), summary")].find((each) => identity(each) === identity(target));
    if (twin?.type === "text" && target.value !== target.defaultValue) twin.value = target.value;
    if (twin?.type === "text") twin.setSelectionRange(target.selectionStart, target.selectionEnd);
    (twin ?? pane).focus({ preventScroll: true });
  }
  one(".cm-content:not([aria-label])")?.setAttribute("aria-label", "Rule editor");
}

addEventListener("load", () => {
  new MutationObserver(afterDrawing).observe(one("#app"), { childList: true, subtree: true });
  afterDrawing();
  // What is typed while the server is gone could not be kept.
  const lost = one("#popup");
  new MutationObserver(() => (one("#app").inert = lost.ariaHidden === "false")).observe(lost, { attributes: true });
});

// The first of these weights, or else the feature's first.
async function showFeature(name, terms) {
  const fields = () => [...document.querySelectorAll(`[data-feature="${CSS.escape(name)}"] .points`)];
  await whenShown(() => one(".switches details"));
  for (const each of document.querySelectorAll("details[id$=-feature]")) folds.set(each.id, (each.open = true));
  const field = await whenShown(() => fields().find((each) => terms.includes(each.dataset.name)) ?? fields()[0]);
  field?.scrollIntoView({ block: "center" });
  field?.focus();
}
