<!-- How many travel. -->
<domain>
  <model id="party" trigger="user^t,system^t">
    <rule id="passengers">
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="number({V}) (more|other|adult)? (people|peoples|person|persons|
                passenger|passengers|traveler|travelers|traveller|travellers|adult|adults|child|children|kid|kids|
                individuals|members|friends|of us|for me|in (my|our|the) (group|party))"/>
            <if var="words" relation="contains" value="number({V}) (refundable)? (cabin(*))? (one way|oneway|
                round trip|roundtrip|flight|plane|airline|airline(*))? (flight)? (ticket|tickets|seat|seats)"/>
            <if var="words" relation="contains" value="(group|party|family|passengers) (of|is) number({V})"/>
            <and>
              <if var="words" relation="contains" value="(we are|for|there are|there will be) (just|
                  only)? number({V})"/>
              <if var="V" relation="&lt;" value="30"/>
            </and>
          </or>
          <if var="words" relation="!contains" value="number({V}) (stop|stops|layover|layovers|day|days|night|nights|
              week|weeks|hour|hours|bag|bags|flights|options)"/>
        </condition>
        <effect><set var="parse" value="answer(passengers,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="alone">
      <case>
        <condition>
          <if var="words" relation="contains" value="(the (one and)? only (one|person) in|a single (ticket|passenger|
              person))"/>
          <if var="words" relation="!contains" value="number(*)"/>
        </condition>
        <effect><set var="parse" value="answer(passengers,1)" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="other-numbers">
      <case>
        <condition>
          <if var="words" relation="contains" value="number({V})"/>
          <if var="words" value="* number({V}) (stop|stops|layover|layovers|day|days|night|nights|week|weeks|hour|
              hours|bag|bags|flight|flights|option|options|more (thing|things|question|questions)|thing|question|
              questions|moment|second) *"/>
          <if var="words" relation="!contains" value="number({V}) * (ticket|tickets|people|person)"/>
        </condition>
        <effect><set var="parse" value="ignore({V})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
