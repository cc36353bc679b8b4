<!-- What no kind can know of a traveller's words. The learnt model places the cities, days and numbers. -->
<domain>
  <function name="firstOf">probdial:firstOf</function>

  <model id="trips" trigger="user^t">
    <rule id="one-way-or-return">
      <!-- After a return date, "Find me a one-way flight" is often about another trip. So the system asks which holds. -->
      <case>
        <condition>
          <if var="belief" relation="contains" value="return_date(*)"/>
          <if var="words" relation="contains" value="(one way|oneway) (cabin(*))? (flight|flights|ticket|tickets|trip)"/>
          <if var="a_m" relation="!=" value="Ask((correct|change|return|return_date)(*))"/>
          <if var="offer" value="None"/>
        </condition>
        <effect><set var="parse" value="[unusable(return,impossible), ignore(no), ignore(yes)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(not|isnt|dont (want|need)) (a)? (round trip|roundtrip|return)"/></condition>
        <effect><set var="parse" value="answer(return,no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(not|isnt|dont (want|need)) (a)? (one way|oneway)"/></condition>
        <effect><set var="parse" value="answer(return,yes)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" relation="contains" value="(one way|oneway|single trip|no return|not (coming back|returning))"/>
          <if var="words" relation="!contains" value="(round trip|roundtrip)"/>
        </condition>
        <effect><set var="parse" value="answer(return,no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" relation="contains" value="(round trip|roundtrip|two way|return (to|ticket|tickets)|there and back)"/>
          <if var="words" relation="!contains" value="(one way|oneway)"/>
        </condition>
        <effect><set var="parse" value="answer(return,yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="further-leg">
      <case>
        <condition><if var="words" relation="contains" value="(then|on|onward) to place({City})"/></condition>
        <effect><set var="parse" value="answer(next_stop,{City})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="few-fly-on" match="terms">
      <condition>
        <if var="reading" relation="contains" value="(answer|refuse|unusable)((next_stop|next_date),*)"/>
        <if var="belief" relation="!contains" value="finalDest(no)"/>
        <if var="a_m" relation="!=" value="Ask((next_stop|next_date|finalDest)(*))"/>
      </condition>
      <effect><weigh likelihood="0.05"/></effect>
    </rule>

    <!-- The kind of times finds these too vague, but they are enough to choose a flight. -->
    <rule id="part-of-day">
      <case>
        <condition>
          <if var="words" relation="!contains" value="(time(*)|(good|not|no|not in the) (morning|afternoon|evening))"/>
          <or>
            <and><if var="words" relation="contains" value="morning"/><let var="Bound" value="before 12:00"/></and>
            <and><if var="words" relation="contains" value="afternoon"/><let var="Bound" value="after 12:00"/></and>
            <and><if var="words" relation="contains" value="(evening|at night)"/><let var="Bound" value="after 17:00"/></and>
            <and><if var="words" value="not (too|very)? early (please)?"/><let var="Bound" value="after 09:00"/></and>
          </or>
        </condition>
        <effect><set var="parse" value="answer(departTime,{Bound})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="cabins" trigger="user^t,system^t">
    <!-- "The first day of my holiday" names no cabin. -->
    <rule id="first-class">
      <case>
        <condition>
          <if var="words" relation="contains" value="cabin(First)"/>
          <if var="words" relation="!=" value="(no)? (in)? cabin(First) (please)?"/>
          <if var="u_u" relation="!contains" value="class"/>
          <if var="u_m" relation="!contains" value="first class"/>
        </condition>
        <effect><set var="parse" value="ignore(First)" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <!-- A bare "When?" or "How much?" is the library's. -->
  <model id="about-offers" trigger="user^t">
    <rule id="which-airline">
      <case>
        <condition><if var="words" value="(and|so|oh)? (with|on|* by)? ((which|what) (airline|carrier)|who|whom) (with|is (it|that) (with)?)?"/></condition>
        <effect><set var="parse" value="wh(carrier)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="question">
      <case>
        <condition>
          <or>
            <and>
              <if var="words" relation="contains" value="(how much (is|does|will|would|are)|(what is|whats) the (price|fare|cost))"/>
              <let var="Attribute" value="price"/>
            </and>
            <and>
              <if var="words" relation="contains" value="(when|what time) (does|will) (it|that|the flight) (leave|depart|go|take off)"/>
              <let var="Attribute" value="time"/>
            </and>
            <and>
              <if var="words" relation="contains" value="((how many|any) (stops|layovers)|does (it|that) stop|is (it|that) (a)? (direct|nonstop|non stop))"/>
              <let var="Attribute" value="stops"/>
            </and>
          </or>
        </condition>
        <effect><set var="parse" value="act(Ask({Attribute}(firstOf({offer},F0),X1)))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="wish">
      <case>
        <condition>
          <or><and><if var="offer" relation="!=" value="None"/><if var="a_m" relation="!=" value="Ask(choose(*))"/></and><if var="a_m" value="Ask(book(*))"/></or>
          <if var="words" relation="!contains" value="((not|isnt) (too|that|so|very)|dont (need|want)|no need|is (it|that)|how much|than time(*))"/>
          <or>
            <and><if var="words" relation="contains" value="(cheaper|cheapest|(less|too|bit) (expensive|dear|pricey|steep|much))"/><let var="Wish" value="least(price)"/></and>
            <and><if var="words" relation="contains" value="((a|an|anything|something|any) later|later (one|flight)|(too|bit) early)"/><let var="Wish" value="most(time)"/></and>
            <and><if var="words" relation="contains" value="(earlier|sooner|(too|bit) late)"/><let var="Wish" value="least(time)"/></and>
            <and><if var="words" relation="contains" value="(direct|nonstop|non stop|(no|without|fewer) (stops|layovers))"/><let var="Wish" value="without(stops)"/></and>
          </or>
        </condition>
        <effect><set var="parse" value="act(Request({Wish}))" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="offer" relation="!=" value="None"/>
          <if var="words" relation="contains" value="((another|other|different) (one|flight|flights|option|options)|(anything|something|what) else|alternatives)"/>
        </condition>
        <effect><set var="parse" value="act(Request(other(flight)))" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
