// Numbers are exact fractions, [top, bottom] with bottom > 0, so no answer is lost to a float.

const TIDY = [[/[−–]/g, "-"], [/[$€£]|^\s*[=≈~]/g, ""], [/\s+/g, " "], [/ ?([/%]) ?/g, "$1"]];
const tidy = (text) => TIDY.reduce((result, rule) => result.replace(...rule), text).trim();

class Unreadable extends Error {}

function readNumber(typed) {
  let text = tidy(typed);
  const ratio = text.match(/^([+-]?\d+)\/(0*[1-9]\d*)$/);
  if (ratio) return [BigInt(ratio[1]), BigInt(ratio[2])];
  if (/^[+-]?[1-9]\d{0,2},\d{3}%?$/.test(text)) {
    throw new Unreadable("That reads two ways. Write it without the comma, or with a point.");
  }
  const hasGroups = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?%?$/.test(text);
  text = hasGroups ? text.replace(/[, ]/g, "") : text.replace(",", ".");
  const decimal = text.match(/^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,2}))?(%?)$/i);
  if (!decimal) throw new Unreadable("That is not a number. Write it like 0.25, 1/4 or 25%.");
  const [, sign, whole, fraction = "", exponent = 0, percent] = decimal;
  const places = fraction.length - exponent + (percent ? 2 : 0);
  const [digits, scale] = [BigInt(sign + whole + fraction), 10n ** BigInt(Math.abs(places))];
  return places < 0 ? [digits * scale, 1n] : [digits, scale];
}

function readEnds(typed) {
  const inside = tidy(typed).replace(/^[([]|[)\]]$/g, "");
  const ends = [";", " to ", ", ", ","].map((mark) => inside.split(mark)).find((x) => x.length === 2);
  if (!ends) throw new Unreadable("That is not an interval. Write it like (1.5, 2.5).");
  return ends.map(readNumber);
}

const readBound = (text) => `${text}/1`.split("/").map(BigInt);
const isAtMost = ([a, b], [c, d]) => a * d <= c * b;
const asText = (text) => text.toLowerCase().replace(/−/g, "-").replace(/\s/g, "");
const asNames = (text) => text.split(/(?:[\s,;+{}()[\]]|\band\b)+/).filter(Boolean).map(asText).sort().join();

function matches(typed, { ranges, names, text }) {
  if (names) return asNames(typed) === asNames(names);
  if (!ranges) return asText(typed) === asText(text);
  const numbers = ranges.length === 1 ? [readNumber(typed)] : readEnds(typed);
  return ranges.every(
    ([low, high], at) => isAtMost(readBound(low), numbers[at]) && isAtMost(numbers[at], readBound(high)),
  );
}

const forms = [...document.forms];
const fieldOf = (form) => form.elements.letter ?? form.elements.typed;

// By part: the last answer, and whether the first was right. It outlasts a reload, where it can.
const storageKey = [...document.querySelectorAll("small.solutions")].map((x) => x.textContent).join();
let tries = {};
try {
  tries = JSON.parse(sessionStorage.getItem(storageKey)) ?? {};
} catch {}

function record(form, typed, isRight) {
  const at = forms.indexOf(form);
  tries[at] = { typed: typed ?? tries[at]?.typed, isRight: tries[at]?.isRight ?? isRight };
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(tries));
  } catch {}
  showScore();
  return tries[at].isRight;
}

function showScore() {
  const done = Object.values(tries);
  const [right, left] = [done.filter((x) => x.isRight).length, forms.length - done.length];
  document.querySelector("#score").textContent = done.length
    ? `Score: ${right} of ${done.length} on the first try${left ? `, with ${left} to go` : ""}`
    : `${left} to answer`;
}

function check(form) {
  const [typed, verdict] = [fieldOf(form).value, form.querySelector(".verdict")];
  form.className = "";
  try {
    if (!typed.trim()) throw new Unreadable("Give an answer first.");
    const { right = false, why = "" } =
      JSON.parse(form.dataset.outcomes).find((outcome) => matches(typed, outcome)) ?? {};
    const counts = record(form, typed, right);
    form.className = right ? "right" : "wrong";
    verdict.innerHTML = right
      ? `<b>Right.</b>${counts ? "" : " Only a first try counts in the score."}`
      : `<b>Not right.</b> ${why ? `<i>What leads there:</i> ${why}` : "Try again, or look at a step."}`;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    verdict.textContent = error.message;
  }
}

for (const [at, form] of forms.entries()) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check(form);
  });
  form.addEventListener("input", () => {
    form.className = form.querySelector(".verdict").textContent = "";
  });
  if (tries[at]?.typed) {
    fieldOf(form).value = tries[at].typed;
    check(form);
  }
}

// The steps are copied, so that the solutions stay in their place for printing.
for (const problem of document.querySelectorAll("[data-solution]")) {
  const solution = document.getElementById(problem.dataset.solution);
  const revealed = problem.querySelector(".revealed");
  const waiting = [...solution.querySelectorAll(":scope > section")];

  const reveal = (count) => {
    const copies = waiting.splice(0, count).map((step) => step.cloneNode(true));
    revealed.append(...copies);
    problem.querySelector(".one").textContent = "Show the next step";
    if (waiting.length) return;
    revealed.append(...[...solution.querySelectorAll(":scope > :not(section)")].map((x) => x.cloneNode(true)));
    for (const form of problem.querySelectorAll("form")) record(form, null, false);
    const start = copies[0] ?? revealed;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
    revealed.nextElementSibling.hidden = true;
  };
  problem.querySelector(".one").addEventListener("click", () => reveal(1));
  problem.querySelector(".all").addEventListener("click", () => reveal(Infinity));
}

showScore();
document.documentElement.classList.add("scripted");
