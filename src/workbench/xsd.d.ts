// The page's build loads a schema as its text.
declare module "*.xsd" {
  const text: string;
  export default text;
}
