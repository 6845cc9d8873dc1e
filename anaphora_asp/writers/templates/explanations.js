// Draws each link over the text, and shows one pronoun's explanation at a time.
function draw(text) {
  const canvas = text.querySelector("svg");
  const frame = text.getBoundingClientRect();
  const above = (word) => {
    const box = word.getBoundingClientRect();
    return [box.left + box.width / 2 - frame.left, box.top - frame.top];
  };
  const arrows = [...text.querySelectorAll("a[data-head]")].map((pronoun) => {
    const [x, y] = above(pronoun);
    const [toX, toY] = above(document.getElementById(pronoun.dataset.head));
    const rise = Math.min(y, toY) - 26;
    const arrow = document.createElementNS(canvas.namespaceURI, "path");
    arrow.setAttribute("d", `M${x},${y} C${x},${y - 26} ${toX},${rise} ${toX},${toY} m-4,-6 l4,6 l4,-6`);
    arrow.classList.toggle("current", pronoun.classList.contains("current"));
    return arrow;
  });
  canvas.replaceChildren(...arrows);
}

function choose(pronoun) {
  const main = pronoun.closest("main");
  for (const word of main.querySelectorAll(".current, .antecedent")) word.classList.remove("current", "antecedent");
  pronoun.classList.add("current");
  const { prefix, start, end } = pronoun.dataset;
  for (let token = +start; token < +end; token++) document.getElementById(prefix + token).classList.add("antecedent");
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
