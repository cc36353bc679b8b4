<!-- What probdial:form does not know about trips: how to open, and what cannot be right. -->
<domain>
  <function name="daysUntil">probdial:daysUntil</function>

  <!-- What most travellers answer, as a prior on what was heard. -->
  <model id="expectations" trigger="a_u">
    <rule id="few-fly-on">
      <case>
        <condition>
          <if var="a_m" value="Ask(finalDest(*))"/>
          <if var="a_u" value="Assert(Neg(finalDest)(*))"/>
        </condition>
        <effect><weigh likelihood="0.15"/></effect>
      </case>
    </rule>

    <!-- Who objects to a read-back mostly says to what. The offer names the trip again, so a missed no is not lost. -->
    <rule id="few-just-object">
      <case>
        <condition><if var="a_u" value="Assert(Neg(correct)(*))"/></condition>
        <effect><weigh likelihood="0.3"/></effect>
      </case>
    </rule>
  </model>

  <model id="flights" trigger="believed">
    <rule id="open">
      <case>
        <condition>
          <if var="belief" value="[]"/>
          <or>
            <if var="speaker" value="None"/>
            <if var="a_u" relation="contains" value="(Request(restart)|Greet())"/>
          </or>
        </condition>
        <effect util="2"><set var="a_m" value="Ask(travelPlans(X1,X2,X3))"/></effect>
      </case>
    </rule>

    <!-- A value that cannot be right is asked for again, which withdraws it. -->
    <rule id="same-city">
      <case>
        <condition><if var="belief" relation="contains" value="destination(fieldOf({belief},origin))"/></condition>
        <effect util="2.5"><set var="a_m" value="Ask(origin(X1))"/><set var="aside" value="object-city"/></effect>
      </case>
    </rule>

    <rule id="back-too-soon">
      <case>
        <condition>
          <if var="belief" relation="contains" value="return(yes)"/>
          <let var="Back" value="daysUntil(fieldOf({belief},return_date))"/>
          <if var="Back" relation="&lt;" value="daysUntil(fieldOf({belief},departure_date))"/>
        </condition>
        <effect util="2.5"><set var="a_m" value="Ask(return_date(X1))"/><set var="aside" value="object-date"/></effect>
      </case>
    </rule>

    <rule id="party-size">
      <case>
        <condition>
          <let var="N" value="fieldOf({belief},passengers)"/>
          <if var="N" relation="!in" value="[1,2,3,4,5,6,7,8,9]"/>
        </condition>
        <effect util="2.5"><set var="a_m" value="Ask(passengers(X1))"/><set var="aside" value="object-party"/></effect>
      </case>
    </rule>

    <rule id="too-soon-to-say">
      <case>
        <condition>
          <if var="a_u" relation="contains" value="Ask((price|carrier|stops)(*))"/>
          <if var="offer" value="None"/>
        </condition>
        <effect util="1"><set var="aside" value="not-yet"/></effect>
      </case>
    </rule>
  </model>
</domain>
