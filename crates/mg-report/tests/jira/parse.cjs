// Reads a JSON list of wiki markup documents, and prints each as Jira Cloud stores it.
const { WikiMarkupTransformer } = require("@atlaskit/editor-wikimarkup-transformer");

/** @type {string[]} */
const documents = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const transformer = new WikiMarkupTransformer();
console.log(JSON.stringify(documents.map((markup) => transformer.parse(markup).toJSON())));
