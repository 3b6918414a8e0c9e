// What the browser tests do in a page, and what they measure there.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const frame = () => new Promise(requestAnimationFrame);
const settled = () => document.fonts.ready.then(() =>
  all(".scroll, .math.display").length > 0 && frame().then(frame).then(frame));
const place = () => location.hash + " " + Math.round(scrollY);
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Clicks every name under some theorems, and gives the JML at which each click arrives.
function follow(theorems) {
  const reached = new Map(theorems.map((id) => [id, document.getElementById(id)]));
  const clicked = new Set();
  for (const member of reached.values()) {
    for (const link of all(".jml a[href^='#']", member).filter((a) => !clicked.has(a.hash))) {
      clicked.add(link.hash);
      link.scrollIntoView({ block: "center" });
      const word = link.getClientRects()[0];
      document.elementFromPoint(word.x + word.width / 2, word.y + word.height / 2).click();
      const target = document.querySelector(":target");
      const { top } = target.getBoundingClientRect();
      if (target.id !== "Paper." + link.textContent || top < 0 || top > innerHeight) {
        throw new Error(`${link.textContent} led to ${target.id}, at ${top}`);
      }
      reached.set(target.id, target);
    }
  }
  return Object.fromEntries([...reached].map(([id, member]) =>
    [id, member.querySelector(".jml").textContent.replace(/\s/g, "")]));
}

// Each name in a drawing, its lines joined.
function labels() {
  return all(".label").map((label) => all("text", label).map((line) => line.textContent).join(" "));
}

// Whatever a reader cannot read: cut off without a cue, not typeset, too small, or overlapping.
function faults() {
  const found = [];
  const page = document.documentElement;
  all("details").forEach((fold) => (fold.open = true));
  if (page.scrollWidth > page.clientWidth) found.push("the page scrolls sideways");
  for (const box of all("main *:not(svg *, .katex *)")) {
    if (box.scrollWidth > box.clientWidth + 2 && getComputedStyle(box).overflowX !== "visible"
        && !getComputedStyle(box, "::before").content.includes("scrolls")) {
      found.push("cut off: " + box.textContent);
    }
  }
  all(".math:not(:has(.katex))").forEach((math) => found.push("not typeset: " + math.textContent));
  for (const svg of all("svg[role]")) {
    const border = svg.getBoundingClientRect();
    const texts = all("text", svg).filter((text) => text.textContent)
      .map((text) => ({ text, box: text.getBoundingClientRect() }));
    const vertices = all("circle.vertex", svg).map((dot) => dot.getBoundingClientRect());
    texts.forEach(({ text, box }, i) => {
      const fault = (what) => found.push(`${text.textContent}: ${what}`);
      const own = text.closest(".label") ?? text;
      if (box.left < border.left - 1 || box.right > border.right + 1
          || box.top < border.top - 1 || box.bottom > border.bottom + 1) fault("clipped");
      if (box.height < 9) fault("too small");
      if (vertices.some((dot) => meet(box, dot))) fault("on a vertex");
      texts.slice(0, i).filter((other) => !own.contains(other.text) && meet(box, other.box))
        .forEach((other) => fault("on " + other.text.textContent));
    });
  }
  return found;
}
