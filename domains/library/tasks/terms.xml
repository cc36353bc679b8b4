<!--
  How a task's answers read as the thesis's propositions. Each question has an individual, so that the answer Oslo is
  the act Assert(origin(C1)) with the FEC city(C1,Oslo). The declarations are listed in language/tasks/declarations.ts.
-->
<domain namespace="probdial">
  <!-- The proposition that V answers Q. -->
  <define head="answering({T},{Q},{V},{P})">
    <first>
      <and><if var="V" relation="contains" value="any"/><let var="P" value="{Q}(any)"/></and>
      <and><if var="V" value="yes"/><holds value="proposition({T},{Q},{P})"/></and>
      <and><holds value="proposition({T},{Q},{Positive})"/><let var="P" value="negate({Positive})"/></and>
      <and><holds value="individual({T},{Q},*,{I})"/><let var="P" value="{Q}({I})"/></and>
    </first>
  </define>

  <!-- The FEC of a plain value. It is also the issue that a check raises. -->
  <define head="valued({T},{Q},{V},{F})">
    <if var="V" relation="!contains" value="any"/>
    <none><holds value="bounded({T},{Q},{V},*)"/></none>
    <holds value="individual({T},{Q},{Sort},{I})"/>
    <let var="F" value="{Sort}({I},{V})"/>
  </define>

  <!-- As in before(18:00). -->
  <define head="bounded({T},{Q},{V},{Bound})">
    <holds value="limit({T},{Q},*)"/>
    <let var="Bound" value="boundOf({V})"/>
  </define>

  <define head="fec({T},{Q},{V},{F})"><holds value="valued({T},{Q},{V},{F})"/></define>
  <define head="fec({T},{Q},{V},{F})">
    <holds value="bounded({T},{Q},{V},{Side}({At}))"/>
    <holds value="individual({T},{Q},{Sort},{I})"/>
    <holds value="limit({T},{Q},{Limit})"/>
    <if var="F" relation="in" value="[{Side}({I},{Limit}), {Sort}({Limit},{At})]"/>
  </define>

  <define head="believedFec({Q},{F})">
    <if var="belief" relation="contains" value="{Q}({V})"/>
    <holds value="fec({current},{Q},{V},{F})"/>
  </define>

  <!-- A positive proposition that gives, describes or is the answer to a question of the task in focus. -->
  <define head="aboutQuestion({P})">
    <if var="current" value="{T}"/>
    <or>
      <and><if var="P" value="{Q}(...)"/><holds value="kind({T},{Q},*)"/></and>
      <and><if var="P" value="{Name}({I},*)"/><holds value="owner({T},{I},{Name},*)"/></and>
      <and><holds value="raises({T},{P},{Q})"/><holds value="proposition({T},{Q},{P})"/></and>
    </or>
  </define>

  <!-- A wording can name the answers of the tasks that its task needs too, and the details of a proposal. -->
  <define head="known({Answers})">
    <collect var="Needed" value="{Q}({V})">
      <holds value="prerequisite({current},{T})"/>
      <holds value="kind({T},{Q},*)"/>
      <likeliest var="V" of="answer({T},{Q})"/>
    </collect>
    <let var="Answers" value="[{belief}, {Needed}, {details}]"/>
  </define>

  <define head="ofTask({Issue})">
    <or>
      <holds value="aboutQuestion({Issue})"/>
      <and><holds value="predicate({Issue},{Name})"/><holds value="declared({Name})"/></and>
      <and><if var="Issue" value="{Sort}({I},*)"/><holds value="described({Sort},{I})"/></and>
    </or>
  </define>
</domain>
