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
          <if var="words" relation="!contains" value="number(*) (adult|adults|for me) (and|plus) number(*)"/>
        </condition>
        <effect><set var="parse" value="answer(passengers,{V})" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="family">
      <case>
        <condition>
          <if var="words" relation="contains" value="number({A}) (adult|adults|for me) (and|plus) number({B})"/>
          <let var="V" value="{A}+{B}"/>
        </condition>
        <effect><set var="parse" value="[answer(passengers,{V}), ignore({A}), ignore({B})]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="me-and-others">
      <case>
        <condition>
          <if var="words" relation="contains" value="(me|myself) (and|plus) (my)? number({Others})"/>
          <if var="words" relation="!contains" value="number(*) for me"/>
          <let var="V" value="{Others}+1"/>
        </condition>
        <effect><set var="parse" value="[answer(passengers,{V}), ignore({Others})]" exclusive="false"/></effect>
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

  <!-- "With my wife" counts passengers whether or not they were asked for. -->
  <model id="companions" trigger="parse">
    <rule id="companions">
      <case>
        <condition><if var="parse" relation="contains" value="heads({N})"/></condition>
        <effect><set var="answers" value="answer(passengers,{N})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
