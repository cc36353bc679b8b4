import type { ElementSpec } from "@codemirror/lang-xml";
import { lexisOf } from "../../api/lexis.ts";
import { escapeXml } from "../../base/escape.ts";
import type { Definition } from "../../language/rules/read-domain.ts";
import { readXml, type XmlElement } from "../../language/syntax/xml.ts";
import { loadLanguage } from "../../understanding/languages/index.ts";

/** The tags, attributes and values that an XSD allows, for the editor to complete. */
export function vocabularyOf(xsd: string): ElementSpec[] {
  const schema = readXml(xsd, "domain.xsd");
  const definitions = new Map(schema.children.map((each) => [`${each.name} ${each.attributes.name}`, each]));
  const typeOf = ({ attributes: { type } }: XmlElement) =>
    definitions.get(`xs:complexType ${type}`) ?? definitions.get(`xs:simpleType ${type}`);

  /** The parts of that kind in a definition, through its groups, unions and references. */
  const parts = (kind: string, definition: XmlElement | undefined): XmlElement[] =>
    (definition?.children ?? []).flatMap((child) => {
      const members = child.attributes.memberTypes?.split(" ");
      if (members) return members.flatMap((type) => parts(kind, definitions.get(`xs:simpleType ${type}`)));
      const part = definitions.get(`${child.name} ${child.attributes.ref}`) ?? child;
      return part.name === kind ? part : part.name === "xs:element" ? [] : parts(kind, part);
    });
  const distinct = (all: readonly XmlElement[], key: string) => [
    ...new Set(all.flatMap(({ attributes }) => attributes[key] ?? [])),
  ];

  const elements = new Map(parts("xs:element", schema).map((element) => [element.attributes.name ?? "", element]));
  const inDomain = distinct(parts("xs:element", definitions.get("xs:complexType domain")), "name");
  // The settings are the global elements that are no part of a domain.
  const settings = [...elements.keys()].filter(
    (name) => name !== "domain" && !inDomain.includes(name) && definitions.has(`xs:element ${name}`),
  );
  return [...elements].map(([name, element]) => ({
    name,
    top: name === "domain",
    children: name === "settings" ? settings : distinct(parts("xs:element", typeOf(element)), "name"),
    attributes: parts("xs:attribute", typeOf(element)).map((attribute) => ({
      name: attribute.attributes.name ?? "",
      values: distinct(parts("xs:enumeration", typeOf(attribute)), "value").map(escapeXml),
    })),
  }));
}

/** What a question's `kind` can be: the kinds of the domain's language, its lists, and those of the host. */
export async function kindNames({ settings, assistant }: Definition): Promise<string[]> {
  // A domain has no lexis before its first task.
  const { kinds } = lexisOf(settings) ?? (await loadLanguage(assistant.language));
  return [...kinds.keys()];
}
