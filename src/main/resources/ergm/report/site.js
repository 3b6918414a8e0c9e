"use strict";

for (const formula of document.querySelectorAll(".math")) {
  katex.render(formula.textContent, formula, { displayMode: formula.classList.contains("display") });
}

// Each edge lists, as classes, the matchings under which it is marked.
for (const button of document.querySelectorAll(".picker button")) {
  button.addEventListener("click", () => {
    const figure = button.closest("figure");
    for (const other of figure.querySelectorAll("button")) {
      other.setAttribute("aria-pressed", other === button);
    }
    for (const edge of figure.querySelectorAll("line")) {
      edge.classList.toggle("marked", edge.classList.contains("choice-" + button.value));
    }
  });
}

// Whatever is wider than its place says so.
const widths = new ResizeObserver((changes) => requestAnimationFrame(() => {
  for (const { target } of changes) {
    target.classList.toggle("clipped", target.scrollWidth > target.clientWidth + 2);
  }
}));
document.fonts.ready.then(() => {
  document.querySelectorAll(".scroll, .math.display").forEach((box) => widths.observe(box));
});

// Back finds a page as it was left: the history holds what was open, and the address the filter.
const folds = [...document.querySelectorAll("details")];
const remember = () => history.replaceState({ open: folds.flatMap((fold, i) => (fold.open ? [i] : [])) }, "");
const restore = () => {
  if (history.state) {
    folds.forEach((fold, i) => (fold.open = history.state.open.includes(i)));
    return;
  }
  // A link has led here, perhaps into a closed part.
  const target = document.getElementById(location.hash.slice(1));
  if (target?.closest("details")) {
    target.closest("details").open = true;
    target.scrollIntoView();
  }
  remember();
};
restore();
addEventListener("popstate", restore);
document.addEventListener("toggle", remember, true);

const filter = document.getElementById("filter");
if (filter) {
  const { name, kind } = filter.elements;
  const entries = [...document.querySelectorAll("li[data-name]")];
  const apply = () => {
    const words = name.value.toLowerCase().split(/\s+/);
    for (const entry of entries) {
      entry.hidden = !words.every((word) => entry.dataset.name.toLowerCase().includes(word))
        || (kind.value !== "" && !entry.classList.contains(kind.value));
    }
    for (const group of document.querySelectorAll(".listed")) {
      group.hidden = !group.querySelector("li:not([hidden])");
    }
    const shown = entries.filter((entry) => !entry.hidden).length;
    document.getElementById("index").hidden = shown < entries.length;
    filter.querySelector("output").value = `${shown} of ${entries.length}`;
  };
  const asked = new URLSearchParams(location.search);
  name.value = asked.get("name") ?? "";
  kind.value = asked.get("kind") ?? "";
  apply();
  filter.addEventListener("input", () => {
    apply();
    history.replaceState(history.state, "", "?" + new URLSearchParams(new FormData(filter)));
  });
  filter.addEventListener("submit", (event) => event.preventDefault());
}
