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

async function open() {
  const opening = indexedDB.open(`parlour:${location.pathname}`);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(STORE, { autoIncrement: true }).createIndex("about", "about");
  return outcomeOf(opening);
}

async function store(mode) {
  return (await (database ??= open())).transaction(STORE, mode).objectStore(STORE);
}

export async function addNote(about, kind, facts) {
  const note = { about, kind, facts };
  try {
    const notes = await store("readwrite");
    const adding = outcomeOf(notes.add(note));
    // Left to itself, a transaction waits on the page, and a reload at that moment would undo it.
    notes.transaction.commit();
    const count = await adding;
    if (count > MOST_NOTES) (await store("readwrite")).delete(count - MOST_NOTES);
  } catch {
    unsaved.push(note);
  }
}

/** A function that gives the notes of one kind about something, oldest first. */
export async function notesAbout(about) {
  const saved = await store("readonly")
    .then((notes) => outcomeOf(notes.index("about").getAll(about)))
    .catch(() => []);
  const all = [...saved, ...unsaved.filter((note) => note.about === about)];
  return (kind) => all.filter((note) => note.kind === kind).map(({ facts }) => facts);
}
