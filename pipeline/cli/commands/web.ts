export function web(_: unknown): void {}
