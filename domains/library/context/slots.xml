<!--
  slot(NAME) is the answer that the facts give to a declared question: a value, yes, no or any.
  `belief` holds the likeliest value of each, as in [origin(Oslo), passengers(2)]: what the system would say aloud.
-->
<domain>
  <model id="slots" trigger="grounded^t">
    <rule id="slot">
      <case>
        <condition>
          <if var="fact({S})" relation="!=" value="None"/>
          <let var="Record" value="{question({S})}"/>
          <let var="Facts" value="{fact({S})}"/>
          <collect var="Value" value="{V}">
            <if var="signature" relation="contains" value="{S}(*,{Sort},{I})"/>
            <if var="Facts" relation="contains" value="{Sort}({I},{V})"/>
          </collect>
          <collect var="Bounded" value="{Bound} lastOf({Value})">
            <if var="Bound" relation="in" value="[before, after]"/>
            <if var="Facts" relation="contains" value="{Bound}(*)"/>
          </collect>
          <collect var="Any" value="any">
            <if var="Record" relation="contains" value="optional"/>
            <if var="Facts" relation="contains" value="({S}|Neg({S}))(any)"/>
          </collect>
          <collect var="Yes" value="yes">
            <let var="P" value="fieldOf({Record},whether)"/>
            <if var="Facts" relation="contains" value="{P}"/>
          </collect>
          <collect var="No" value="no">
            <let var="Not" value="negate(fieldOf({Record},whether))"/>
            <if var="Facts" relation="contains" value="{Not}"/>
          </collect>
        </condition>
        <effect>
          <clear var="slot({S})"/>
          <set var="slot({S})" value="firstOf({Bounded},lastOf({Value}),{Any},{Yes},{No})"/>
        </effect>
      </case>
    </rule>

    <rule id="settled">
      <case><effect><set var="settled^t" value="{slots}"/></effect></case>
    </rule>
  </model>

  <model id="believed" trigger="belief">
    <!-- The same as FECs, for the system's own utterances to carry. -->
    <rule id="believed">
      <case>
        <condition>
          <collect var="All" value="[{Plain}, {Bounded}]">
            <if var="belief" relation="contains" value="{S}({V})"/>
            <if var="V" relation="!=" value="any"/>
            <let var="I" value="fieldOf({question({S})},individual)"/>
            <if var="signature" relation="contains" value="{S}(*,{Sort},{I})"/>
            <collect var="Bounded" value="[shown({S},{Bound}({I},{Limit})), shown({S},{Sort}({Limit},{At}))]">
              <let var="Limit" value="fieldOf({question({S})},limit)"/>
              <if var="V" value="{Bound} {At}"/>
            </collect>
            <collect var="Plain" value="shown({S},{Sort}({I},{V}))"><if var="Bounded" value="[]"/></collect>
          </collect>
          <!-- "The 6th" is in the month that is being talked of. -->
          <collect var="Days" value="{Day}"><if var="All" relation="contains" value="shown(*,date(*,{Day}))"/></collect>
        </condition>
        <effect>
          <set var="believed" value="{All}"/>
          <clear var="day-in-mind"/><set var="day-in-mind" value="firstOf({Days})"/>
        </effect>
      </case>
    </rule>
  </model>
</domain>
