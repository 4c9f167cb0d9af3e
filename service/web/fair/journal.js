// Notes that are only ever added to, each about a session or a table. They are in IndexedDB, since
// they would soon fill the local storage that holds the hosts' keys.

const MOST_NOTES = 150_000;
const STORE = "notes";

// A browser that blocks site data, or has no room, keeps its notes until the next reload.
const unsaved = [];

const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database = null;

function open() {
  const opening = indexedDB.open(`parlour:${location.pathname}`);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(STORE, { autoIncrement: true }).createIndex("about", "about");
  return outcomeOf(opening);
}

/** A browser may close the connection, as Safari does to a tab that it has put to sleep. */
async function withStore(mode, work) {
  const attempt = async (connection) =>
    work((await connection).transaction(STORE, mode).objectStore(STORE));
  const connection = (database ??= open());
  try {
    return await attempt(connection);
  } catch {
    if (database === connection) database = open();
    return attempt(database);
  }
}

function add(notes, note) {
  const adding = outcomeOf(notes.add(note));
  // Left to itself, a transaction waits on the page, and a reload at that moment would undo it.
  notes.transaction.commit();
  // A full disk shows only as the transaction ends.
  const saving = new Promise((resolve, reject) => {
    notes.transaction.oncomplete = resolve;
    notes.transaction.onabort = () => reject(notes.transaction.error);
  });
  return Promise.all([adding, saving]);
}

export async function addNote(about, kind, facts) {
  const note = { about, kind, facts };
  const [count] = await withStore("readwrite", (notes) => add(notes, note)).catch(() => {
    unsaved.push(note);
    return [0];
  });
  if (count > MOST_NOTES) await withStore("readwrite", (notes) => notes.delete(count - MOST_NOTES));
}

/** A function that gives the notes of one kind about something, oldest first. */
export async function notesAbout(about) {
  const read = (notes) => outcomeOf(notes.index("about").getAll(about));
  const saved = await withStore("readonly", read).catch(() => []);
  const all = [...saved, ...unsaved.filter((note) => note.about === about)];
  return (kind) => all.filter((note) => note.kind === kind).map(({ facts }) => facts);
}
