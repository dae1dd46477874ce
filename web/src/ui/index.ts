export * from "./controls.tsx";
export * from "./DropAnywhere.tsx";
export * from "./feedback.tsx";
export * from "./Icon.tsx";
export * from "./layout.tsx";
