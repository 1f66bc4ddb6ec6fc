-- Sends the requests of a plan in turn, and checks every answer. wrk does not tell which request an answer belongs to,
-- so each must match the status and the first name of one that is under way.
local requests, keys, waiting, at = {}, {}, {}, 0
local threads = {}
wrong, example = 0, ""

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    local method, path, token, key, body = line:match("^(.-)\t(.-)\t(.-)\t(.-)\t(.*)$")
    local headers = { Host = wrk.headers.Host, Authorization = "token " .. token }
    if body ~= "" then headers["Content-Type"] = "application/json" end
    table.insert(requests, wrk.format(method, path, headers, body ~= "" and body or nil))
    table.insert(keys, key)
  end
end

function request()
  at = at % #requests + 1
  waiting[keys[at]] = (waiting[keys[at]] or 0) + 1
  return requests[at]
end

local function nameIn(status, body)
  if status == 201 then return body:match('"title":"(.-)"') end
  local head = body:sub(1, 2000)
  return head:match('"name":"(repo%-%d+)"') or head:match('"login":"(.-)"')
end

function response(status, _, body)
  local key = status .. " " .. (nameIn(status, body) or "")
  if (waiting[key] or 0) > 0 and body:sub(-2):find("[]}]") then
    waiting[key] = waiting[key] - 1
  else
    wrong, example = wrong + 1, status .. " " .. body:sub(1, 200)
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = threads[1]:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout
  print("result", summary.requests, summary.duration, summary.bytes, latency:percentile(99), failed, threads[1]:get("example"))
end
