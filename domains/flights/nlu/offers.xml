<!-- What users say about the flights on offer. Bare wh-phrases and "the cheaper one" are the library's. -->
<domain>
  <model id="about-offers" trigger="user^t">
    <rule id="wants-a-flight">
      <case>
        <condition>
          <if var="words" value="(hi|hello|hey|good *)? (there)? (i|we|id|can you|could you|please|book|find) * (fly|
              travel|flight|flights|trip|ticket|tickets) (please)?"/>
          <if var="belief" value="[]"/>
          <if var="words" relation="!=" value="*(*"/>
        </condition>
        <effect><set var="parse" value="act(Request(flight))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="which-airline">
      <case>
        <condition>
          <if var="words" relation="contains" value="(which|what|who|whos|whom)"/>
          <let var="Core" value="trimWords({words},{markers},{round-wh})"/>
          <if var="Core" value="((which|what) (airline|airlines|carrier|company)|(operated by|flying with)? (who|whos|
              whom))"/>
        </condition>
        <effect><set var="parse" value="wh(carrier)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="ask-airline">
      <case>
        <condition>
          <if var="words" relation="contains" value="(which|what) (airline|carrier) (is|does) (the|this)"/>
        </condition>
        <effect><set var="parse" value="act(Ask(carrier(firstOf({offer},F0),X1)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="ask-price">
      <case>
        <condition>
          <if var="words" relation="contains" value="(how much (is the|is this|does|will|would|are)|(what is|
              whats) the (price|fare|cost|total)|(is|thats) * (per (person|seat|passenger)|each))"/>
        </condition>
        <effect><set var="parse" value="act(Ask(price(firstOf({offer},F0),X1)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="ask-time">
      <case>
        <condition>
          <if var="words" relation="contains" value="(when|what time) (does|will) (it|that|this|the flight|
              the plane) (leave|depart|go|take off)"/>
        </condition>
        <effect><set var="parse" value="act(Ask(time(firstOf({offer},F0),X1)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="ask-other">
      <case>
        <condition>
          <if var="words" relation="contains" value="(when|what time|where) (does|will|do) (it|that|this|the flight|
              the plane|i|we) (arrive|land|get)"/>
        </condition>
        <effect><set var="parse" value="act(Ask(arrival(firstOf({offer},F0),X1)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="ask-stops">
      <case>
        <condition>
          <if var="words" relation="contains" value="((how many|any) (stops|layovers)|does (it|that|this|
              the flight) (stop|have (a|any|number(*)) (stop|stops|layover))|is (it|that|this) (a)? (direct|nonstop|
              non stop))"/>
        </condition>
        <effect><set var="parse" value="act(Ask(stops(firstOf({offer},F0),X1)))" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- A question about the offer states no wish. -->
    <rule id="ask-cabin">
      <case>
        <condition>
          <if var="words" relation="contains" value="(is (it|this|that|the ticket|the flight|this ticket)|if (this|it|
              that) is) * cabin({V})"/>
          <if var="words" relation="!contains" value="(prefer|want|like|need|rather) * cabin({V})"/>
        </condition>
        <effect><set var="parse" value="[ignore({V}), act(Ask(cabin(S1,{V})))]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="ask-party">
      <case>
        <condition>
          <if var="words" relation="contains" value="(is (it|this|that|the)|this is|did you) * for number({V})"/>
        </condition>
        <effect><set var="parse" value="[ignore({V}), act(Ask(number(N1,{V})))]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="ask-available">
      <case>
        <condition>
          <if var="words" relation="contains" value="(is there (anything|a flight|something)|are there (any)? flights|
              do you have (anything|a flight|any flights)) (on|for)? date(*)"/>
        </condition>
        <effect><set var="parse" value="act(Ask(available(D1)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="another">
      <case>
        <condition>
          <if var="words" relation="contains" value="((another|other|different|next) (one|flight|flights|option|
              options)|(anything|something|what) else|alternatives|my options|the options)"/>
          <if var="qud[qud.size].fec" relation="!contains" value="option(*)"/>
        </condition>
        <effect><set var="parse" value="act(Request(others))" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- Only an order counts, so nothing may come before it that could make it a refusal or a question. -->
    <rule id="book-it">
      <case>
        <condition>
          <if var="words" relation="contains" value="(book|take)"/>
          <let var="Order" value="trimWords({words},{markers},{assents},{praise},[just, so, now, lets, go ahead, ill,
              i will, i want to, id like to, i would like to, can you, could you, you can, thats, sounds])"/>
          <if var="Order" value="(book|take (it|that|this) (one)?|book (it|that|this|the flight) *)"/>
          <if var="words" relation="!contains" value="(dont|not|no)"/>
        </condition>
        <effect><set var="parse" value="act(Assert(book({offer})))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <!-- With one flight on offer there is nothing to choose among, so "a cheaper one" asks for another. -->
  <model id="comparatives" trigger="answers">
    <rule id="better-offer">
      <case>
        <condition>
          <if var="parse" relation="contains" value="pick({End},{Attribute})"/>
          <if var="a_m" value="(Ask|Assert)(*(F*))"/>
        </condition>
        <effect><set var="content" value="act(Request({End}({Attribute})))" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- An objection to the offer says which way to look. -->
    <rule id="objection">
      <case>
        <condition>
          <if var="a_m" value="Ask(book(*))"/>
          <if var="speaker" value="u"/>
          <or>
            <and>
              <or>
                <if var="words" relation="contains" value="(too (expensive|dear|pricey|much)|(bit|very|quite) (expensive|
                    dear|pricey|steep))"/>
                <if var="words" value="(thats|its)? (so)? (expensive|pricey|steep)"/>
              </or>
              <let var="Wish" value="least(price)"/>
            </and>
            <and><if var="words" relation="contains" value="(too|bit) early"/><let var="Wish" value="most(time)"/></and>
            <and><if var="words" relation="contains" value="(too|bit) late"/><let var="Wish" value="least(time)"/></and>
            <and>
              <if var="words" relation="contains" value="(direct|nonstop|non stop|(no|without|fewer) (stops|
                  layovers))"/>
              <if var="words" relation="!contains" value="(dont|doesnt|not|no) (need|have to)"/>
              <if var="parse" relation="!contains" value="act(*)"/>
              <let var="Wish" value="least(stops)"/>
            </and>
          </or>
        </condition>
        <effect><set var="content" value="act(Request({Wish}))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
