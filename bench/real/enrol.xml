<!-- Takes down a new caller's details, for the recorded calls of ../shared/real/callers. -->
<domain language="en-GB">
  <task id="enrol">
    <question id="postcode" kind="postcode"><ask>What is your postcode?</ask></question>
    <question id="name" kind="name"><ask>What is your full name?</ask></question>
    <question id="birthday" kind="birthdate">
      <ask>What is your date of birth?</ask>
      <called>date of birth</called>
    </question>
    <done>You are enrolled.</done>
  </task>
  <handover after="3">I will put you through to a colleague.</handover>
</domain>
