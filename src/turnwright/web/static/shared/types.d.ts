// The API's types, by name and by route. `.ci/javascript/check` writes schema.d.ts from the OpenAPI description.
import type { components, paths } from "./schema.js";

/** A model of the server's, as in `Shape<"Offer">`. */
export type Shape<Name extends keyof components["schemas"]> = components["schemas"][Name];
export type Update = Shape<"Update">;
/** An update while a game is on. */
export type Playing = Update & { [Key in "game" | "prompt" | "state" | "log"]-?: NonNullable<Update[Key]> };

type Pattern<Path> = Path extends `${infer Start}{${string}}${infer Rest}` ? `${Start}${string}${Pattern<Rest>}` : Path;
type Bare<Path> = Path extends `${infer Start}?${string}` ? Start : Path;
type Matching<Path, Method extends string> = {
  [Each in keyof paths]: `/api/${Bare<Path> & string}` extends Pattern<Each>
    ? paths[Each] extends { [M in Method]: infer Found }
      ? Found
      : never
    : never;
}[keyof paths];
type Route<Path, Method extends string> = `/api/${Bare<Path> & string}` extends infer Exact extends keyof paths
  ? paths[Exact][Method & keyof paths[Exact]]
  : Matching<Path, Method>;
type Json<Content> = Content extends { content: { "application/json": infer Data } } ? (unknown extends Data ? any : Data) : any;

/** What a route answers. For a route that the server lacks, it is `never`. */
export type Answer<Path, Method extends string> =
  Route<Path, Method> extends infer Found ? (Found extends { responses: infer All } ? Json<All[(200 | 201) & keyof All]> : never) : never;
export type Body<Path, Method extends string> = Route<Path, Method> extends { requestBody: infer Given } ? Json<Given> : unknown;
export type Query<Path> = Route<Path, "get"> extends { parameters: { query?: infer Given } } ? Given : never;
