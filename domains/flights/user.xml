<!-- What no kind can know of a traveller's words. The learnt model places the cities, days and numbers. -->
<domain>
  <function name="firstOf">probdial:firstOf</function>

  <model id="trips" trigger="user^t">
    <rule id="one-way-or-return">
      <case>
        <condition><if var="words" relation="contains" value="(not|isnt|dont (want|need)) (a)? (round trip|roundtrip|return)"/></condition>
        <effect><set var="parse" value="answer(return,no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(not|isnt|dont (want|need)) (a)? (one way|oneway)"/></condition>
        <effect><set var="parse" value="answer(return,yes)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(one way|oneway|not (coming|flying|going) back|not returning)"/></condition>
        <effect><set var="parse" value="answer(return,no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(round trip|roundtrip|a return (to|from|ticket|please)|there and back|both ways)"/></condition>
        <effect><set var="parse" value="answer(return,yes)" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
