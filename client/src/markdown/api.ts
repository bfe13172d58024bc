export type MarkdownApi = object;
export const markdownApi: MarkdownApi = {};
