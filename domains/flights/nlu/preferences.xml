<!-- Airline, cabin, and whether there is a way back. -->
<domain>
  <model id="preferences" trigger="user^t,system^t">
    <!-- Among offers, "Delta" is a choice. -->
    <rule id="airline">
      <case>
        <condition>
          <if var="words" relation="contains" value="airline({V})"/>
          <if var="speaker" value="u"/>
          <if var="qud[qud.size].fec" relation="!contains" value="option(*)"/>
        </condition>
        <effect><set var="parse" value="answer(airline,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="named-airline">
      <case>
        <condition>
          <if var="words" relation="contains" value="airline({V})"/>
          <if var="speaker" value="m"/>
        </condition>
        <effect><set var="parse" value="answer(airline,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "A business trip" and "my first choice" name no cabin. -->
    <rule id="not-a-cabin">
      <case>
        <condition>
          <if var="words" relation="contains" value="cabin({V})"/>
          <or>
            <if var="words" relation="contains" value="cabin(*) (or|of|and) (a)? cabin(*)"/>
            <if var="words" relation="contains" value="(on|my) cabin(Business)"/>
            <if var="words" relation="contains" value="cabin({V}) (trip|meeting|conference|travel)"/>
            <and>
              <if var="V" value="First"/>
              <let var="Said" value="{u_{speaker}}"/>
              <if var="Said" relation="!contains" value="class"/>
            </and>
          </or>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="named-cabin">
      <case>
        <condition><if var="words" relation="contains" value="cabin({V})"/></condition>
        <effect><set var="parse" value="answer(seating_class,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- Having named the destination as the next stop, the traveller goes no further. -->
    <rule id="no-next-stop">
      <case>
        <condition>
          <if var="a_m" value="Ask((next_stop(X1)|next_date(X1)|city(C3,*)))"/>
          <let var="City" value="fieldOf({belief},destination)"/>
          <if var="words" relation="contains" value="(nowhere|thats it|*({City}))"/>
        </condition>
        <effect><set var="parse" value="[answer(finalDest,yes), ignore({City})]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="any-cabin">
      <case>
        <condition>
          <if var="words" relation="contains" value="((any|either) (ticket|seating)? class|cabin(*) (or|
              and) cabin(*) * (fine|ok|okay|good|work|works|do))"/>
          <if var="words" relation="!contains" value="is (it|this|that|the ticket)"/>
        </condition>
        <effect><set var="parse" value="act(Assert(seating_class(any)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="any-airline">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="((any|whichever|whatever) (airline|airlines|carrier)|(dont care|
                doesnt matter) (about the|which|what) airline)"/>
            <and>
              <if var="words" relation="contains" value="cheapest"/>
              <if var="a_m" value="Ask((airline|havePreferredAirline)(*))"/>
            </and>
          </or>
          <if var="speaker" value="u"/>
          <if var="words" relation="!contains" value="airline(*)"/>
        </condition>
        <effect><set var="parse" value="act(Assert(airline(any)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="any-time">
      <case>
        <condition>
          <if var="words" relation="contains" value="(any time|anytime)"/>
          <if var="speaker" value="u"/>
        </condition>
        <effect><set var="parse" value="act(Assert(departTime(any)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="one-way">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(one way|oneway|single trip|not (coming back|returning)|
                no return)"/>
            <if var="words" value="(just)? (a)? single ((to|from|please) *)?"/>
          </or>
        </condition>
        <effect><set var="parse" value="answer(return,no)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="round-trip">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(round trip|round trips|roundtrip|two way|return ticket|
                return tickets)"/>
            <if var="words" value="((no)? (add|make it|its)? a)? return (flight)? (please)?"/>
          </or>
        </condition>
        <effect><set var="parse" value="answer(return,yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "One way" takes back a return date that is being checked. -->
    <rule id="no-return-date">
      <case>
        <condition>
          <if var="words" relation="contains" value="(one way|oneway)"/>
          <if var="speaker" value="u"/>
          <if var="a_m" value="Ask((correct|date)(*))"/>
          <if var="qud[qud.size].fec" relation="contains" value="date(D2,{V})"/>
        </condition>
        <effect><set var="parse" value="act(Assert(Neg(date)(D2,{V})))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
