// On focusing a link within a drawing, Firefox would scroll to the drawing's top.
function reveal(pronoun, block = "nearest") {
  pronoun.querySelector("rect").scrollIntoView({ block });
  return pronoun;
}

// Shows one pronoun's explanation at a time. A text is a single stop for Tab, and the arrow keys move within it.
function enliven(part) {
  const pronouns = [...part.querySelectorAll(".text a")];
  const why = part.querySelector(".why");
  const targetOf = (pronoun) => pronoun.getAttribute("href").slice(1);
  let current = 0;

  function choose(at) {
    current = Math.min(Math.max(at, 0), pronouns.length - 1);
    const chosen = pronouns[current];
    for (const pronoun of pronouns) {
      pronoun.setAttribute("tabindex", pronoun === chosen ? 0 : -1);
      pronoun.ariaCurrent = pronoun === chosen ? "true" : null;
    }
    for (const arc of part.querySelectorAll(".arcs > g")) arc.classList.toggle("current", arc.dataset.from === targetOf(chosen));
    for (const section of why.children) section.hidden = section.id !== targetOf(chosen);
    part.querySelector("[role=status]").textContent = `${current + 1} of ${pronouns.length}: ${chosen.ariaLabel}`;
    why.scrollTo(0, 0);
    return chosen;
  }

  function follow() {
    const at = pronouns.findIndex((pronoun) => `#${targetOf(pronoun)}` === location.hash);
    if (at >= 0) requestAnimationFrame(() => reveal(pronouns[at], "center"));
    choose(at >= 0 ? at : current);
  }

  pronouns.forEach((pronoun, at) => {
    pronoun.addEventListener("click", (event) => {
      event.preventDefault();
      choose(at);
    });
    pronoun.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Infinity, Enter: at }[event.key];
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      reveal(choose(to)).focus({ preventScroll: true });
      if (event.key === "Enter") why.focus({ preventScroll: true });
    });
  });
  part.querySelector(".panel").addEventListener("keydown", (event) => {
    if (event.key === "Escape") reveal(pronouns[current]).focus({ preventScroll: true });
  });
  for (const button of part.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => reveal(choose(current + +button.dataset.step)));
  }
  part.querySelector(".steps").hidden = false;
  addEventListener("hashchange", follow);
  follow();
}

document.querySelectorAll(".document:has(.text a)").forEach(enliven);
