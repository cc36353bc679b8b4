<!-- Which city is which, where the words say so. -->
<domain>
  <model id="places" trigger="user^t,system^t">
    <rule id="origin">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(from|form|out of|flights out|leaving|leave|departing|depart|
                exit|exiting) (the city of|the)? place({V})"/>
            <if var="words" relation="contains" value="(from|out of) (the)? name({V})"/>
            <if var="words" relation="contains" value="(origin|departure city|departure|starting point) (is|will be|
                to) (place|name)({V})"/>
            <if var="words" relation="contains" value="(im|i am|we are|live|based|starting|start|departing|
                leaving) (in|at) place({V})"/>
          </or>
          <if var="words" relation="!contains" value="(return|returning|back) (flight|trip|home)? (leaves|departs|
              will leave)? from *({V})"/>
        </condition>
        <effect><set var="parse" value="answer(origin,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="origin-first">
      <case>
        <condition>
          <if var="words" relation="contains" value="(place|name)({V}) (to|for) (place|name)(*)"/>
          <if var="words" relation="!contains" value="(to|not) *({V})"/>
          <if var="words" relation="!contains" value="(am|im|are|be) name({V})"/>
          <if var="words" relation="!contains" value="(return|returning|back) (flight|trip|home)? (leaves|departs|
              will leave)? from *({V})"/>
        </condition>
        <effect><set var="parse" value="answer(origin,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="destination">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(to|too|into|towards|for|destination|visit|visiting|see|reach|
                (arrive|arriving|arrival|land|landing) (in|at)) (the city of)? place({V})"/>
            <if var="words" relation="contains" value="(going|go|flying|fly|traveling|travelling|travel|heading|headed|
                flight|flights|trip) to name({V})"/>
            <if var="words" relation="contains" value="from * to name({V})"/>
            <if var="words" relation="contains" value="destination (is|will be|would be|to) (place|name)({V})"/>
            <if var="words" relation="contains" value="(place|name)({V}) (bound|is my destination)"/>
          </or>
          <if var="words" relation="!contains" value="(return|returning|back|then|on|onward|origin|
              departure city) (home)? to *({V})"/>
        </condition>
        <effect><set var="parse" value="answer(destination,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="next-stop">
      <case>
        <condition><if var="words" relation="contains" value="(then|on|onward) to place({V})"/></condition>
        <effect><set var="parse" value="answer(next_stop,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- The way home names the same cities the other way round. But "a return to Dublin" can open a booking. -->
    <rule id="way-home">
      <case>
        <condition>
          <if var="words" value="(a|id like a|i want a)? return (flight|ticket)? to place({V}) *"/>
          <if var="belief" value="[]"/>
        </condition>
        <effect><set var="parse" value="[answer(destination,{V}), answer(return,yes)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" relation="contains" value="(return|returning|back) (flight|trip|home)? (will)? (leave|leaves|
              departs|from|to) (from)? place({V})"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="home-again">
      <case>
        <condition>
          <if var="words" relation="contains" value="to place({V})"/>
          <if var="a_m" value="Ask(return(*))"/>
          <if var="belief" relation="contains" value="origin({V})"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
