// What the server asks of the rule editor. Its requests are carried out in the order in which they came.
async function editorOf(id) {
  for (let tries = 0; tries < 500 && !getElement(id); tries++) await new Promise((done) => setTimeout(done, 10));
  return getElement(id)?.editorPromise;
}

// The one stretch that differs, which never begins or ends within a character.
function difference(before, after) {
  const [old, now] = [[...before], [...after]];
  let start = 0;
  let end = 0;
  const shorter = Math.min(old.length, now.length);
  while (start < shorter && old[start] === now[start]) start++;
  while (end < shorter - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  const from = old.slice(0, start).join("").length;
  const kept = old.slice(old.length - end).join("").length;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

const requests = {
  decorate(id, editor, length, decorations) {
    if ([...editor.state.doc.toString()].length === length) getElement(id).setDecorations(decorations);
  },
  async goToLine(id, editor, line) {
    await whenShown(() => editor.dom);
    if (!line || line > editor.state.doc.lines) return;
    editor.dispatch({ selection: { anchor: editor.state.doc.line(line).from } });
    getElement(id).revealLine(line);
    (editor.contentDOM.isContentEditable ? editor : editor.scrollDOM).focus();
  },
  // Take in a change that was made elsewhere, and keep what has been typed here since.
  async merge(id, editor, ...texts) {
    const { ChangeSet, Transaction } = await import("nicegui-codemirror");
    const [before, after] = texts.map((text) => editor.state.toText(text).toString());
    const [theirs, own] = [after, editor.state.doc.toString()].map((text) => ChangeSet.of(difference(before, text), before.length));
    editor.dispatch({ changes: theirs.map(own), annotations: Transaction.addToHistory.of(false) });
    emitEvent("merged", id);
  },
};

let lastRequest = Promise.resolve();
const inTurn = (request) => (id, ...rest) => {
  const carryOut = (editor) => editor && getElement(id) && request(id, editor, ...rest);
  lastRequest = lastRequest.then(() => editorOf(id)).then(carryOut).catch(reportError);
};
window.workbench = Object.fromEntries(Object.entries(requests).map(([name, request]) => [name, inTurn(request)]));
