// Swagger UI, showing one topic at a time. The whole document takes it seconds to draw.

const EVERYTHING = "*";

const topics = await (await fetch("docs/topics")).json();

const swagger = globalThis.SwaggerUIBundle({
  url: documentOf(chosenTopic()),
  dom_id: "#docs",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  // The default would send the document's address to a validator on another host.
  validatorUrl: null,
});

function documentOf(topic) {
  return topic === EVERYTHING ? "openapi.json" : `docs/topic?${new URLSearchParams({ name: topic })}`;
}

/** A link to one operation, such as /docs#/Tables/open_table, names its topic too. */
function chosenTopic() {
  const all = [...topics.games, ...topics.others, EVERYTHING];
  const linked = all.find((topic) => location.hash.split("/")[1] === encodeURI(topic));
  const asked = all.find((topic) => topic === new URLSearchParams(location.search).get("topic"));
  return asked ?? linked ?? all[0];
}

/** The page is not loaded again, so a token that was given to Authorize is kept. */
function showChosenTopic() {
  const url = documentOf(chosenTopic());
  if (url !== swagger.specSelectors.url()) {
    swagger.specActions.updateUrl(url);
    swagger.specActions.download(url);
  }
  markChosenTopic();
}

function markChosenTopic() {
  for (const link of document.querySelectorAll("nav a[data-topic]")) {
    link.ariaCurrent = link.getAttribute("data-topic") === chosenTopic() ? "page" : null;
  }
}

function linkTo(topic) {
  const link = document.createElement("a");
  link.textContent = topic === EVERYTHING ? "Everything (slow)" : topic;
  link.href = `docs?${new URLSearchParams({ topic })}`;
  link.dataset.topic = topic;
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    showChosenTopic();
  });
  return link;
}

document.querySelector("#games").append(...topics.games.map(linkTo));
document.querySelector("#others").append(...[...topics.others, EVERYTHING].map(linkTo));
markChosenTopic();
addEventListener("popstate", showChosenTopic);
