<!-- For the set `venues-de` of ../shared/real. `npm run train:domains` makes the learnt file. -->
<domain language="de">
  <settings>
    <kind.food file="../../../shared/real/venues/values.csv" column="value" synonyms="german" where="slot=food"/>
    <kind.area file="../../../shared/real/venues/values.csv" column="value" synonyms="german" where="slot=area"/>
    <kind.price file="../../../shared/real/venues/values.csv" column="value" synonyms="german" where="slot=price"/>
    <readings file="venues-de.readings.json"/>
  </settings>
  <task id="restaurant">
    <question id="food" kind="food" optional="true"><ask>Welche Art von Essen möchten Sie?</ask><called>Essen</called><called>Küche</called></question>
    <question id="area" kind="area" optional="true"><ask>In welchem Teil der Stadt?</ask><called>Gegend</called><called>Stadtteil</called></question>
    <question id="price" kind="price" optional="true"><ask>Welche Preisklasse?</ask><called>Preisklasse</called><called>Preis</called></question>
    <done>Ich suche eines heraus.</done>
  </task>
</domain>
