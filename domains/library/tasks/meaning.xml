<!--
  What the user's moves mean for the answers of the task that they address:

    tell(Q,V)   V is the answer        deny(Q,V)   V is not        reopen(Q)   whatever was believed is not
-->
<domain namespace="probdial">
  <model id="address" trigger="parsed^t">
    <!-- "Yes, and I need a prescription" first ends the task that was read back. The other one waits. -->
    <rule id="address">
      <case>
        <condition>
          <if var="over" relation="!=" value="handover"/>
          <first>
            <if var="parse" relation="contains" value="start({T})"/>
            <if var="reading" relation="contains" value="start({T})"/>
          </first>
          <first>
            <and>
              <or><if var="move" value="Ask(correct(*))"/><if var="move" value="Ask({proposal})"/></or>
              <if var="reading" relation="contains" value="yes"/>
              <let var="Focus" value="{current}"/>
            </and>
            <let var="Focus" value="{T}"/>
          </first>
          <!-- "Monday, and when are you open?" answers the task that it leaves. -->
          <first>
            <and><if var="reading" relation="contains" value="replying"/><let var="Addressed" value="{current}"/></and>
            <let var="Addressed" value="{T}"/>
          </first>
        </condition>
        <effect><set var="addressed" value="{Addressed}"/><set var="task" value="{Focus}"/></effect>
      </case>
      <case>
        <condition><holds value="task({current})"/></condition>
        <effect><set var="addressed" value="{current}"/><set var="task" value="{current}"/></effect>
      </case>
      <case>
        <condition><optional><holds value="sole({T})"/></optional></condition>
        <effect><clear var="addressed"/><set var="addressed" value="{T}"/><clear var="task"/><set var="task" value="{T}"/></effect>
      </case>
    </rule>

    <!-- A restored dialogue may be on a task that the domain no longer has. -->
    <rule id="retired-task">
      <condition><if var="current" value="{T}"/><none><holds value="task({T})"/></none></condition>
      <effect><clear var="current"/><clear var="move"/><set var="prompt" value="[stage(opening)]"/></effect>
    </rule>
  </model>

  <!-- The system's prompt and belief are about the task in focus, so they bear on no other. -->
  <define head="shown({Q},{V})">
    <if var="addressed" value="{current}"/>
    <if var="prompt" relation="contains" value="shown({Q},{V})"/>
    <if var="prompt" relation="!contains" value="passing({V})"/>
  </define>
  <define head="believed({Q},{V})">
    <if var="addressed" value="{current}"/>
    <if var="belief" relation="contains" value="{Q}({V})"/>
  </define>

  <!-- "And two children" adds to what was counted last, and "one more night" to any count. -->
  <define head="adds({Q})"><if var="cues" relation="contains" value="further"/></define>
  <define head="adds({Q})">
    <if var="cues" relation="contains" value="more"/>
    <if var="latest" relation="contains" value="{Q}"/>
    <holds value="kind({current},{Q},number)"/>
  </define>

  <define head="gives({T},{Q},{V})">
    <if var="moves" relation="contains" value="answer({Q},{Said})"/>
    <none><holds value="many({T},{Q})"/></none>
    <first>
      <and>
        <holds value="kind({T},{Q},(number|money))"/>
        <holds value="believed({Q},{Old})"/>
        <first>
          <and><if var="cues" relation="contains" value="fewer"/><let var="V" value="{Old}-{Said}"/></and>
          <and><holds value="adds({Q})"/><let var="V" value="{Old}+{Said}"/></and>
        </first>
      </and>
      <and><holds value="kind({T},{Q},*)"/><let var="V" value="{Said}"/></and>
    </first>
  </define>

  <!-- A set grows and shrinks by its members. After a no, or with "just", those that are named are all. `any` stands alone. -->
  <define head="gives({T},{Q},{V})">
    <if var="moves" relation="contains" value="(answer|refuse)({Q},*)"/>
    <holds value="many({T},{Q})"/>
    <collect var="Added" value="{M}"><if var="moves" relation="contains" value="answer({Q},{M})"/></collect>
    <collect var="Removed" value="{M}"><if var="moves" relation="contains" value="refuse({Q},{M})"/></collect>
    <collect var="Old" value="{Members}">
      <holds value="believed({Q},{Members})"/>
      <none>
        <or><if var="moves" relation="contains" value="(no|change({Q}))"/><if var="cues" relation="contains" value="only"/></or>
        <if var="Removed" value="[]"/>
        <if var="cues" relation="!contains" value="also"/>
      </none>
    </collect>
    <let var="All" value="[{Old}, {Added}]"/>
    <let var="Gone" value="[{Removed}, any]"/>
    <first>
      <and><if var="Added" value="[any]"/><let var="V" value="{Added}"/></and>
      <let var="V" value="{All}-{Gone}"/>
    </first>
    <if var="V" relation="!=" value="[]"/>
  </define>

  <define head="gives({T},{Q},{V})">
    <if var="moves" relation="contains" value="pick({N})"/>
    <if var="prompt" relation="contains" value="offered({Q},*)"/>
    <collect var="Offered" value="{Each}">
      <if var="prompt" relation="contains" value="offered({Q},{Each})"/>
    </collect>
    <first>
      <and><if var="N" value="-1"/><let var="V" value="lastOf({Offered})"/></and>
      <let var="V" value="memberAt({Offered},{N})"/>
    </first>
  </define>

  <!-- A yes or a no to the one yes/no question that was asked. -->
  <define head="gives({T},{Q},{V})">
    <if var="moves" relation="contains" value="{V}"/>
    <if var="V" value="(yes|no)"/>
    <if var="addressed" value="{current}"/>
    <if var="move" value="Ask({Issue})"/>
    <holds value="raises({T},{Issue},{Q})"/>
    <holds value="proposition({T},{Q},{Issue})"/>
    <if var="moves" relation="!contains" value="answer({Q},*)"/>
  </define>

  <!-- "Any" will do only where the question is optional. -->
  <define head="answers({T},{Q},{V})">
    <holds value="gives({T},{Q},{V})"/>
    <or><if var="V" relation="!contains" value="any"/><holds value="optional({T},{Q})"/></or>
  </define>

  <!-- The value that the system checked, if the user says nothing else about its question. -->
  <define head="checked({Q},{V})">
    <if var="prompt" relation="contains" value="stage(check)"/>
    <holds value="shown({Q},{V})"/>
    <if var="moves" relation="!contains" value="(answer|refuse|either|unusable)({Q},*)"/>
  </define>

  <!-- A read-back of one answer is a check of it too, so a no says what is wrong. -->
  <define head="doubted({Q},{V})"><holds value="checked({Q},{V})"/></define>
  <define head="doubted({Q},{V})">
    <if var="moves" relation="length" value="1"/>
    <if var="move" value="Ask(correct({Answers}))"/>
    <if var="Answers" relation="length" value="1"/>
    <holds value="shown({Q},{V})"/>
    <none><holds value="many({current},{Q})"/></none>
  </define>

  <!-- A value that a recorded system stated, and that the user agrees to or praises. -->
  <define head="takesUp({Q},{V})">
    <if var="voiced" relation="contains" value="shown({Q},{V})"/>
    <if var="voiced" relation="!contains" value="passing({V})"/>
    <if var="addressed" value="{current}"/>
    <if var="moves" relation="!contains" value="(answer|refuse|either|unusable|change)({Q},...)"/>
    <!-- To like what was found is not to insist on it, after saying that any will do. -->
    <none><holds value="believed({Q},any)"/></none>
    <first>
      <and><if var="moves" relation="contains" value="yes"/><if var="prompt" relation="contains" value="stage((statement|read-back))"/></and>
      <and><if var="nsu_u" value="FactMod"/><if var="cues" relation="contains" value="attitude(positive)"/></and>
      <and><if var="prompt" relation="contains" value="asked({Polar})"/><if var="moves" relation="contains" value="(yes|answer({Polar},yes))"/><none><holds value="believed({Q},*)"/></none></and>
    </first>
  </define>

  <model id="answers-meant" trigger="moves">
    <rule id="tell">
      <condition>
        <if var="addressed" value="{T}"/>
        <holds value="answers({T},{Q},{V})"/>
        <collect var="Fec" value="fec({F})"><holds value="fec({T},{Q},{V},{F})"/></collect>
        <!-- An answer presupposes the one that its question is asked after, unless the system asked regardless. -->
        <collect var="Implied" value="tell({P},{Needed})">
          <holds value="presupposes({T},{Q},{P},{Needed})"/>
          <none><holds value="answers({T},{P},*)"/></none>
          <none>
            <if var="prompt" relation="contains" value="asked({Q})"/>
            <or><holds value="believed({P},*)"/><if var="V" value="(yes|no|any)"/></or>
          </none>
        </collect>
      </condition>
      <effect><add var="meaning^t" value="[tell({Q},{V}), {Fec}, {Implied}]"/></effect>
    </rule>

    <!-- Answers to all the parts of a group make one assertion. To echo what was shown asserts nothing new. -->
    <rule id="assert">
      <condition>
        <if var="addressed" value="{T}"/>
        <holds value="answers({T},{Q},{V})"/>
        <none><holds value="shown({Q},{V})"/></none>
        <none><if var="V" value="(yes|no)"/><if var="nsu_u" value="PropMod"/></none>
        <first>
          <and>
            <holds value="part({T},{Q},{Group})"/>
            <holds value="group({T},{Group},{Parts},{P})"/>
            <none><if var="Part" relation="in" value="{Parts}"/><none><holds value="answers({T},{Part},*)"/></none></none>
          </and>
          <holds value="answering({T},{Q},{V},{P})"/>
        </first>
      </condition>
      <effect><add var="meaning^t" value="act(Assert({P}))"/></effect>
    </rule>

    <!-- A value is denied by refusing it, by a no to its check, or by another in its place. -->
    <rule id="deny">
      <condition>
        <if var="addressed" value="{T}"/>
        <or>
          <if var="moves" relation="contains" value="refuse({Q},{V})"/>
          <and><if var="moves" relation="contains" value="no"/><holds value="doubted({Q},{V})"/></and>
          <and>
            <holds value="answers({T},{Q},{New})"/>
            <none><holds value="many({T},{Q})"/></none>
            <holds value="shown({Q},{V})"/>
            <if var="V" relation="!=" value="{New}"/>
          </and>
        </or>
        <optional><holds value="valued({T},{Q},{V},{F})"/></optional>
      </condition>
      <effect><add var="meaning^t" value="[deny({Q},{V}), act(Assert(negate({F})))]"/></effect>
    </rule>

    <rule id="confirm">
      <condition>
        <or>
          <and><if var="moves" relation="contains" value="yes"/><holds value="checked({Q},{V})"/></and>
          <holds value="takesUp({Q},{V})"/>
        </or>
      </condition>
      <effect><add var="meaning^t" value="tell({Q},{V})"/></effect>
    </rule>

    <rule id="reopen">
      <condition>
        <or>
          <if var="moves" relation="contains" value="change({Q})"/>
          <and><if var="moves" relation="contains" value="(doubt|request(skip))"/><holds value="checked({Q},*)"/></and>
        </or>
      </condition>
      <effect><add var="meaning^t" value="reopen({Q})"/></effect>
    </rule>

    <!-- `earlier` is the belief before the user's last change to it. -->
    <rule id="undo">
      <condition>
        <if var="moves" relation="contains" value="request(undo)"/>
        <if var="earlier" value="{Before}"/>
        <collect var="Restored" value="tell({Q},{V})">
          <if var="Item" relation="in" value="{Before}-{belief}"/>
          <if var="Item" value="{Q}({V})"/>
        </collect>
        <collect var="Withdrawn" value="reopen({Q})">
          <if var="belief" relation="contains" value="{Q}(*)"/>
          <if var="Before" relation="!contains" value="{Q}(*)"/>
        </collect>
      </condition>
      <effect><add var="meaning^t" value="[{Restored}, {Withdrawn}]"/></effect>
    </rule>

    <rule id="start">
      <condition><if var="moves" relation="contains" value="start({T})"/></condition>
      <effect><add var="meaning^t" value="act(Request({T}))"/></effect>
    </rule>

    <!-- "Do you want to cancel?" "Yes." -->
    <rule id="confirm-request">
      <condition><if var="move" value="Ask(mean({What}))"/><if var="moves" relation="contains" value="yes"/></condition>
      <effect><add var="meaning^t" value="request({What})"/></effect>
    </rule>
  </model>
</domain>
