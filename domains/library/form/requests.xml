<!-- What users say about the dialogue itself, whatever the domain. -->
<model id="requests" trigger="user^t">
  <rule id="restart">
    <case>
      <condition>
        <if var="words" relation="contains" value="((start|begin) (all)? (over|again|afresh|from scratch)|restart|
            reset|cancel everything|forget everything)"/>
      </condition>
      <effect><set var="parse" value="act(Request(restart))" exclusive="false"/></effect>
    </case>
  </rule>

  <rule id="help">
    <case>
      <condition>
        <if var="words" value="(please)? (help|help me|i need help|what can (i|you) (say|do)|how does this work|
            im (lost|confused)|i dont understand) (please)?"/>
      </condition>
      <effect><set var="parse" value="act(Request(help))" exclusive="false"/></effect>
    </case>
  </rule>

  <rule id="goodbye">
    <case>
      <condition>
        <or>
          <if var="words" relation="contains" value="(goodbye|bye|(thats|that is|that will be|thatll be) all)"/>
          <if var="words" value="(quit|exit|stop|cancel|never mind|forget it|hang up) (please)?"/>
        </or>
      </condition>
      <effect><set var="parse" value="act(Bye())" exclusive="false"/></effect>
    </case>
  </rule>

  <rule id="courtesy">
    <case>
      <condition><if var="words" value="(hello|hi|hey|good morning|good afternoon|good evening) (there)?"/></condition>
      <effect><set var="parse" value="act(Greet())" exclusive="false"/></effect>
    </case>
    <case>
      <condition><if var="words" value="(thanks|thank you|cheers) (a lot|so much|very much)?"/></condition>
      <effect><set var="parse" value="act(Thank())" exclusive="false"/></effect>
    </case>
  </rule>

  <!-- "What should I change?" "The date." takes that value back, and the policy asks for it again. -->
  <rule id="named-question">
    <case>
      <condition>
        <if var="words" value="(no)? (change|i want to change|can i change)? (the|my) *"/>
        <if var="agenda" relation="contains" value="{S}"/>
        <if var="Name" relation="in" value="fieldOf({question({S})},called)"/>
        <if var="words" value="* (the|my) {Name} (is wrong)? (please)?"/>
        <if var="believed" relation="contains" value="shown({S},{F})"/>
      </condition>
      <effect><set var="parse" value="act(Assert(negate({F})))" exclusive="false"/></effect>
    </case>
  </rule>
</model>
