<!-- table-booking.xml in German. Only the words differ. -->
<domain language="de">
  <settings>
    <!-- "Um sieben" is in the evening. -->
    <day-starts>11</day-starts>
    <kind.area>
      Garten: draußen, im Freien, Terrasse
      Gastraum: drinnen, innen
      Barbereich: Bar, Theke, Tresen
    </kind.area>
  </settings>

  <task id="table">
    <question id="day" kind="date">
      <ask>An welchem Tag möchten Sie kommen?</ask>
      <called>Tag</called>
      <called>Datum</called>
      <check>Am @day?</check>
      <means>ich möchte einen Tisch am @day</means>
    </question>
    <question id="hour" kind="time">
      <ask>Um wie viel Uhr?</ask>
      <called>Uhrzeit</called>
      <check>Um @hour?</check>
      <means>ich möchte einen Tisch um @hour</means>
    </question>
    <question id="party" kind="number" min="1" max="12">
      <ask>Für wie viele Personen?</ask>
      <called>Personenzahl</called>
      <check>Für @party?</check>
      <invalid>Wir haben Tische für eine bis zwölf Personen.</invalid>
      <means>ich möchte einen Tisch für @party</means>
    </question>
    <question id="seating" kind="area" optional="true" asked="false">
      <ask>Wo möchten Sie sitzen?</ask>
      <called>Platz</called>
      <check>Im @seating?</check>
      <means>ich möchte im @seating sitzen</means>
      <indifferent>ich sitze überall gern</indifferent>
    </question>
    <question id="celebrating" kind="yes-no" optional="true">
      <ask>Gibt es einen besonderen Anlass?</ask>
      <called>Anlass</called>
      <why>Wir bringen dann gern eine Kerze.</why>
      <means>es gibt einen besonderen Anlass</means>
      <denial>es gibt keinen besonderen Anlass</denial>
    </question>
    <question id="guest" kind="name" individual="G1">
      <ask>Auf welchen Namen?</ask>
      <called>Name</called>
      <check>Auf @guest?</check>
      <means>mein Name ist @guest</means>
    </question>
    <confirm>
      Ein Tisch für @party am @day um @hour[, im @seating][@celebrating=yes, zu einem besonderen Anlass], auf @guest.
      Ist das richtig?
    </confirm>
    <done>Ihr Tisch ist reserviert. Bis zum @day.</done>
  </task>

  <!-- What no kind can know. -->
  <model id="occasions" trigger="user^t">
    <rule id="occasion">
      <case>
        <condition>
          <if var="words" relation="contains" value="(unser|mein|ihr|sein|ein|einen|hat|habe) (geburtstag|hochzeitstag|jahrestag|jubiläum)"/>
          <if var="words" relation="!contains" value="(nein|nicht|kein)"/>
        </condition>
        <effect><set var="parse" value="answer(celebrating,yes)" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <!-- What the host says in a recording, beyond the declared questions. -->
  <wording id="means-free">es gibt einen Tisch[ am @day]</wording>
  <wording id="denial-free">es gibt keinen Tisch[ am @day]</wording>
  <wording id="means-price">die Anzahlung beträgt @price Euro</wording>
  <model id="recordings" trigger="system^t">
    <rule id="host">
      <case>
        <condition><if var="words" relation="contains" value="anzahlung (beträgt|von) money({Sum})"/></condition>
        <effect><set var="parse" value="act(Assert(price(B1,{Sum})))" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(nichts|keinen tisch|ausgebucht) date(*)"/></condition>
        <effect><set var="parse" value="act(Assert(Neg(free)(D1)))" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="(wir haben|es gibt) (einen|noch einen) tisch (frei)?"/></condition>
        <effect><set var="parse" value="act(Assert(free(D1)))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
