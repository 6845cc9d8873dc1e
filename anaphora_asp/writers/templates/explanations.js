// Draws each link over the text, and shows one pronoun's explanation at a time.
function draw(text) {
  const canvas = text.querySelector("svg");
  const frame = text.getBoundingClientRect();
  const place = (word) => {
    const box = word.getBoundingClientRect();
    return [box.left + box.width / 2 - frame.left, box.top - frame.top, box.bottom - frame.top];
  };
  // Of whole chains, only the chosen one is drawn.
  const current = text.querySelector("a.current");
  const isWhole = text.querySelector("[data-chain]");
  const isDrawn = (word) => !isWhole || word === current || (word.dataset.chain && word.dataset.chain === current.dataset.chain);
  const arrows = [...text.querySelectorAll("a[data-head]")].filter(isDrawn).map((pronoun) => {
    const [x, y] = place(pronoun);
    const [toX, top, bottom] = place(document.getElementById(pronoun.dataset.head));
    // A word on an earlier line is met from below, and any other from above.
    const [toY, side] = bottom < y ? [bottom, 1] : [top, -1];
    const arrow = document.createElementNS(canvas.namespaceURI, "path");
    const curve = `M${x},${y} C${x},${y - 24} ${toX},${toY + 24 * side} ${toX},${toY}`;
    arrow.setAttribute("d", `${curve} m-4,${6 * side} l4,${-6 * side} l4,${6 * side}`);
    arrow.classList.toggle("current", pronoun.classList.contains("current"));
    return arrow;
  });
  canvas.replaceChildren(...arrows);
}

function choose(pronoun) {
  const main = pronoun.closest("main");
  for (const word of main.querySelectorAll(".current, .antecedent")) word.classList.remove("current", "antecedent");
  pronoun.classList.add("current");
  const { prefix, start, end, gap } = pronoun.dataset;
  const [from, to] = (gap ?? "0 0").split(" "); // between the parts of a split antecedent
  for (let token = +start; token < +end; token++) {
    if (token < +from || token >= +to) document.getElementById(prefix + token).classList.add("antecedent");
  }
  for (const section of main.querySelectorAll("section")) section.hidden = "#" + section.id !== pronoun.hash;
  draw(main.querySelector(".text"));
}

for (const text of document.querySelectorAll(".text")) {
  const pronouns = [...text.querySelectorAll("a")];
  for (const pronoun of pronouns) {
    pronoun.addEventListener("click", (event) => {
      event.preventDefault();
      choose(pronoun);
    });
  }
  choose(pronouns.find((pronoun) => pronoun.hash === location.hash) ?? pronouns[0]);
  new ResizeObserver(() => draw(text)).observe(text);
}
