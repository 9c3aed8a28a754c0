"use strict";
const PAGE_SIZE = 50;
const byId = (id) => document.getElementById(id);
const settings = document.body.dataset;
const data = JSON.parse(byId("data").textContent);

// Decomposed, so that accents are optional and a Hangul syllable matches while it is being typed.
const fold = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f ]/g, "")
    .replaceAll("’", "'").replaceAll("œ", "oe");

const entries = data.headwords.map(([text, pos, frequency, isTerm, termhood, rows]) => ({
  text, pos, frequency, isTerm, termhood,
  translations: rows.map(([note, target, score, pivot, isReviewed, ...examples]) => (
    { note, target, score, pivot, isReviewed, examples }
  )),
  key: fold(text),
  otherKeys: fold(`\n${rows.map(([, target, , pivot]) => `${target}\n${pivot}`).join("\n")}\n`),
}));
const orders = {
  frequency: entries,
  termhood: [...entries].sort((a, b) => (b.termhood ?? -1e9) - (a.termhood ?? -1e9)),
};
let matches = [];

// Strings become text nodes, so corpus text is never markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const inLanguage = (tag, lang, text, className = "") =>
  element(tag, { lang, className, dir: "auto" }, text);

function badge({ score, isReviewed }) {
  let level = "";
  if (isReviewed) level = "reviewed";
  else if (settings.high) level = ["high", "medium"].find((name) => score >= settings[name]) ?? "low";
  const label = isReviewed ? level : `${score.toFixed(2)} ${level}`;
  return element("span", { className: `score ${level}` }, label);
}

function example([language, text, otherLanguage, otherText]) {
  const line = (className, code, words) => element(
    "p", { className }, element("span", { className: "code" }, code), inLanguage("span", code, words),
  );
  const lines = [line("", language, text)];
  if (otherText) lines.push(line("other", otherLanguage, otherText));
  return element("div", { className: "example" }, ...lines);
}

function evidence(entry) {
  const seen = `seen ${entry.frequency.toLocaleString("en")} time${entry.frequency === 1 ? "" : "s"}`;
  const termhood = entry.termhood !== null && `termhood ${entry.termhood.toFixed(1)}`;
  const about = [entry.pos.toLowerCase(), entry.frequency && seen, termhood].filter(Boolean).join(", ");
  const parts = about ? [element("p", { className: "about" }, about)] : [];
  const shown = new Set();
  for (const translation of entry.translations) {
    const { pivot, target } = translation;
    parts.push(element(
      "p", { className: "path" }, inLanguage("span", settings.source, entry.text),
      pivot ? ` → ${pivot} → ` : " → ", inLanguage("b", settings.target, target), " ", badge(translation),
    ));
    if (translation.note) parts.push(element("p", { className: "about" }, translation.note));
    for (const number of translation.examples) {
      if (data.examples[number] && !shown.has(number)) parts.push(example(data.examples[number]));
      shown.add(number);
    }
  }
  if ([...shown].some((number) => number >= 0 && !data.examples[number])) {
    parts.push(element("p", { className: "about" }, "For more sentences, use pivotlex lookup."));
  }
  return element("div", { className: "evidence" }, ...parts);
}

function row(entry) {
  const least = Number(byId("least").value);
  const targets = entry.translations.filter(({ score }) => score >= least).map(({ target }) => target);
  const details = element("details", {}, element(
    "summary", {}, inLanguage("span", settings.source, entry.text, "headword"),
    inLanguage("span", settings.target, targets.join(", ")), badge(entry.translations[0]),
  ));
  details.addEventListener("toggle", () => details.append(evidence(entry)), { once: true });
  return details;
}

function showMore() {
  const list = byId("entries");
  list.append(...matches.slice(list.childElementCount, list.childElementCount + PAGE_SIZE).map(row));
  byId("more").hidden = list.childElementCount >= matches.length;
}

function search() {
  const query = fold(byId("search").value);
  const wholeQuery = `\n${query}\n`;
  const least = Number(byId("least").value);
  const kind = byId("kind").value;
  const groups = [[], [], [], []];
  for (const entry of orders[byId("order").value]) {
    if (entry.translations[0].score < least || (kind && Number(kind) !== entry.isTerm)) continue;
    if (!query || entry.key === query) groups[0].push(entry);
    else if (entry.otherKeys.includes(wholeQuery)) groups[1].push(entry);
    else if (entry.key.startsWith(query)) groups[2].push(entry);
    else if (entry.key.includes(query) || entry.otherKeys.includes(query)) groups[3].push(entry);
  }
  matches = groups.flat();
  const noun = matches.length === 1 ? "entry" : "entries";
  byId("count").textContent = `${matches.length.toLocaleString("en")} ${noun}`;
  byId("entries").replaceChildren();
  showMore();
}

for (const id of ["search", "least", "kind", "order"]) byId(id).addEventListener("input", search);
byId("more").addEventListener("click", showMore);
search();
