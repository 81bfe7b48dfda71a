// Play, save and fetch a game with generated types.
//
// npm ci && npm run build && node dist/play.js http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./mashfate.js";

const api = createClient<paths>({ baseUrl: process.argv[2] });

const board: components["schemas"]["Board"] = {
  categories: [
    { name: "Pet", options: ["parrot", "corgi", "cat", "goldfish"] },
    { name: "City", options: ["Lisbon", "Tokyo", "Paris", "Seoul"] },
  ],
  count: 5,
};

const played = await api.POST("/fate", { body: board });
if (played.error) throw new Error(played.error.detail);

const saved = await api.POST("/games", { body: { ...board, count: played.data.count } });
if (saved.error) throw new Error(saved.error.detail);

const game = await api.GET("/games/{id}", { params: { path: { id: saved.data.id } } });
if (!game.data) throw new Error(game.error?.detail);

console.log(game.data.sentence);
console.log(game.data.page_url);
