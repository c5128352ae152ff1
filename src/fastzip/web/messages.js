// A site replaces this file with the messages of its own language.

export default { language: "en", messages: {} };
