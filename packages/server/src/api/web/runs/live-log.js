// Appends a running job's new lines, and shows the finished page once the job has ended.

const pauseMilliseconds = 2000;
const maxLinesInStep = 10_000;

async function fetchJob(after) {
  const response = await fetch(`${location.pathname}?after=${after}`);
  if (!response.ok) throw response;
  return new DOMParser().parseFromString(await response.text(), "text/html").getElementById("job");
}

function append(job, news) {
  for (const fresh of news.querySelectorAll(".job-step")) {
    const step = document.getElementById(fresh.id);
    if (!step) {
      document.getElementById("steps").append(fresh);
      continue;
    }
    const [summary, freshSummary] = [step.firstElementChild, fresh.firstElementChild];
    if (!summary.isEqualNode(freshSummary)) {
      summary.replaceChildren(...freshSummary.childNodes);
      step.open ||= fresh.open;
    }
    const log = step.querySelector(".job-log");
    log.append(...fresh.querySelector(".job-log").childNodes);
    for (let extra = log.childElementCount - maxLinesInStep; extra > 0; extra--) log.firstElementChild.remove();
  }
  const [heading, freshHeading] = [job.firstElementChild, news.firstElementChild];
  if (heading.querySelector(".state-tag").textContent !== freshHeading.querySelector(".state-tag").textContent)
    heading.replaceWith(freshHeading);
  if (!news.querySelector("#no-log")) document.getElementById("no-log")?.remove();
  job.dataset.after = news.dataset.after;
}

async function showFinished(job) {
  const finished = await fetchJob(0);
  for (const step of job.querySelectorAll(".job-step[open]"))
    finished.querySelector(`#${step.id}`)?.setAttribute("open", "");
  job.replaceWith(finished);
}

async function follow(job) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, pauseMilliseconds));
    if (document.hidden) continue;
    try {
      const news = await fetchJob(job.dataset.after);
      if (!news.dataset.after) return await showFinished(job);
      const wasAtEnd = scrollY > 0 && innerHeight + scrollY >= document.documentElement.scrollHeight - 40;
      append(job, news);
      if (wasAtEnd) scrollTo(0, document.documentElement.scrollHeight);
    } catch (failure) {
      // Anything else may pass, such as a restart of the server.
      if (failure.status === 404) return;
    }
  }
}

follow(document.getElementById("job"));
