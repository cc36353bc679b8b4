import { Phrases } from "../../../../text/phrases.ts";

// A line is a region and its cities, and is indented if it is part of the country above. A name's other spellings follow it
// after "=". Of cities that share a name, only the best known is listed.
const REGIONS = `
United States=USA=US=U S=U S A=America: Washington
  Alabama=AL: Montgomery, Huntsville, Mobile
  Alaska=AK: Anchorage, Fairbanks, Juneau
  Arizona=AZ: Phoenix=PHX, Tucson, Flagstaff
  Arkansas=AR: Little Rock
  California=CA=Calif: Los Angeles=LA=L A=LAX, San Francisco=SF=S F=SFO=San Fran=Frisco, San Diego=SD, San Jose
  California: Sacramento, Oakland, Fresno, Long Beach, Burbank, Palm Springs, Santa Barbara, Anaheim
  Colorado=CO: Denver, Colorado Springs, Aspen, Boulder
  Connecticut=CT: Hartford, New Haven
  Delaware=DE: Wilmington
  District of Columbia=DC=D C: Washington=DC=D C=IAD=DCA
  Florida=FL: Miami, Orlando, Tampa, Jacksonville, Fort Lauderdale=Ft Lauderdale, Tallahassee, Key West
  Georgia=GA: Atlanta=ATL, Savannah
  Hawaii=HI: Honolulu, Maui
  Idaho=ID: Boise
  Illinois=IL: Chicago=Chi-town=Chitown=ORD, Springfield
  Indiana=IN: Indianapolis=Indy
  Iowa=IA: Des Moines, Cedar Rapids
  Kansas=KS: Wichita
  Kentucky=KY: Louisville, Lexington
  Louisiana=LA: New Orleans=NOLA, Baton Rouge
  Maine=ME: Bangor
  Maryland=MD: Baltimore=BWI
  Massachusetts=MA: Boston
  Michigan=MI: Detroit, Grand Rapids, Ann Arbor
  Minnesota=MN: Minneapolis, Saint Paul=St Paul
  Mississippi=MS: Jackson
  Missouri=MO: Saint Louis=St Louis, Kansas City
  Montana=MT: Billings, Bozeman
  Nebraska=NE: Omaha, Lincoln
  Nevada=NV: Las Vegas=Vegas, Reno
  New Hampshire=NH: Nashua
  New Jersey=NJ: Newark=EWR, Atlantic City
  New Mexico=NM: Albuquerque, Santa Fe
  New York=NY: New York=New York City=NY=N Y=NYC=JFK=Big Apple, Buffalo, Albany, Rochester, Syracuse
  North Carolina=NC: Charlotte, Raleigh
  North Dakota=ND: Fargo
  Ohio=OH: Columbus, Cleveland, Cincinnati, Dayton
  Oklahoma=OK: Oklahoma City, Tulsa
  Oregon=OR: Portland=PDX, Eugene
  Pennsylvania=PA: Philadelphia=Philly=PHL, Pittsburgh
  Rhode Island=RI: Providence
  South Carolina=SC: Charleston, Myrtle Beach
  South Dakota=SD: Sioux Falls, Rapid City
  Tennessee=TN: Nashville, Memphis, Knoxville
  Texas=TX: Houston, Dallas=DFW, Austin, San Antonio, El Paso, Fort Worth=Ft Worth
  Utah=UT: Salt Lake City=Salt Lake=SLC
  Vermont=VT: Burlington
  Virginia=VA: Richmond, Norfolk
  Washington=WA=Washington State: Seattle=SeaTac, Spokane, Tacoma
  West Virginia=WV: Morgantown
  Wisconsin=WI: Milwaukee, Madison, Green Bay
  Wyoming=WY: Cheyenne
Canada: Winnipeg, Halifax
  Ontario=ON: Toronto=YYZ, Ottawa
  British Columbia=BC=B C: Vancouver=YVR
  Quebec=QC: Montreal, Quebec City
  Alberta=AB: Calgary, Edmonton
Mexico=MX: Mexico City=Ciudad de Mexico=CDMX, Cancun, Guadalajara
Argentina: Buenos Aires
Brazil: Rio de Janeiro=Rio, São Paulo
Chile: Santiago
Colombia: Bogotá
Cuba: Havana
Peru: Lima
Puerto Rico=PR: San Juan
United Kingdom=UK=U K=Britain=Great Britain: Belfast
  England: London=LHR, Manchester, Birmingham, Liverpool, Bristol, Leeds, Oxford, Cambridge, Bath, Reading
  Scotland: Edinburgh, Glasgow
  Wales: Cardiff
Ireland: Dublin, Cork
Austria: Vienna
Belgium: Brussels
Croatia: Zagreb, Split
Czechia=Czech Republic: Prague
Denmark: Copenhagen
Finland: Helsinki
France=FR: Paris=CDG, Lyon, Marseille, Nice
Germany: Berlin, Munich, Frankfurt, Hamburg, Cologne
Greece: Athens
Hungary: Budapest
Iceland: Reykjavik
Italy: Rome, Milan, Venice, Florence, Naples
Netherlands=Holland: Amsterdam
Norway: Oslo, Bergen
Poland: Warsaw, Kraków
Portugal: Lisbon, Porto
Russia: Moscow, Saint Petersburg=St Petersburg
Spain: Madrid, Barcelona, Seville
Sweden: Stockholm
Switzerland: Zurich, Geneva
Turkey: Istanbul, Ankara
Ukraine: Kyiv=Kiev
Egypt: Cairo
Ethiopia: Addis Ababa
Ghana: Accra
Kenya: Nairobi
Morocco: Casablanca, Marrakesh
Nigeria: Lagos
South Africa: Johannesburg, Cape Town
Israel: Tel Aviv
Qatar: Doha
Saudi Arabia: Riyadh
United Arab Emirates=UAE: Dubai, Abu Dhabi
China: Beijing, Shanghai, Hong Kong
India: Delhi=New Delhi, Mumbai=Bombay, Bangalore=Bengaluru, Chennai, Kolkata
Indonesia: Jakarta, Bali
Japan: Tokyo, Osaka, Kyoto
Malaysia: Kuala Lumpur=KL
Pakistan: Karachi
Philippines: Manila
Singapore: Singapore
South Korea=Korea: Seoul
Taiwan: Taipei
Thailand: Bangkok
Vietnam: Hanoi, Ho Chi Minh City=Saigon
Australia: Melbourne, Brisbane, Perth
  New South Wales=NSW: Sydney
New Zealand=NZ: Auckland, Wellington`;

export interface City {
  readonly name: string;
  /** Where it lies: its state or province, and its country. */
  readonly regions: Set<string>;
}

interface Gazetteer {
  readonly cities: Phrases<City>;
  /** States, provinces and countries. */
  readonly regions: Phrases<string>;
}

function indexed(): Gazetteer {
  const [cities, regions] = [new Phrases<City>(), new Phrases<string>()];
  const known = new Map<string, City>();
  let country = "";
  for (const line of REGIONS.trim().split("\n")) {
    const [head, entries] = line.trim().split(": ");
    const spellings = head.split("=");
    if (line[0] !== " ") country = spellings[0];
    for (const spelling of spellings) regions.add(spelling, spellings[0]);
    for (const entry of entries.split(", ")) {
      const names = entry.split("=");
      const city = known.get(names[0]) ?? { name: names[0], regions: new Set<string>() };
      known.set(city.name, city);
      city.regions.add(spellings[0]).add(country);
      for (const name of names) cities.add(name, city);
    }
  }
  return { cities, regions };
}

let index: Gazetteer | undefined;

/** Indexed when the first utterance is read, and not at start-up. */
export function gazetteer(): Gazetteer {
  index ??= indexed();
  return index;
}
