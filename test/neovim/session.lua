-- Uses the server from the open buffer as a user would, and writes what came of it to result.json.
local result = {}

local function request(method, params)
  params = vim.tbl_extend('force', { textDocument = vim.lsp.util.make_text_document_params() }, params or {})
  local _, reply = next(assert(vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, 20000)))
  return assert(reply.result, vim.inspect(reply))
end

local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n')
end

local function wait_for(condition)
  assert(vim.wait(20000, condition, 10), 'Waited in vain')
end

local function at(pattern)
  assert(vim.fn.search(pattern, 'we') > 0, pattern)
  return vim.lsp.util.make_position_params(0, 'utf-16')
end

local function session()
  wait_for(function() return #vim.diagnostic.get(0) > 0 end)
  result.diagnostic = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })[1].code

  local completion = request('completion', at('Q16.')).items[1]
  vim.lsp.util.apply_text_edits({ completion.textEdit }, vim.api.nvim_get_current_buf(), 'utf-16')
  wait_for(function() return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) == 0 end)

  result.hover = request('hover', at('B.p')).contents.value
  result.outline = request('documentSymbol')[1].name

  at('TR.p')
  vim.lsp.buf.definition()
  wait_for(function() return not vim.fn.getline('.'):find('TR') end)
  result.definition = vim.fn.getline('.')

  at('W.dp')
  local before = text()
  vim.ui.select = function(actions, options, choose)
    for _, action in ipairs(actions) do
      if options.format_item(action):find('main line') then return choose(action) end
    end
  end
  vim.lsp.buf.code_action()
  wait_for(function() return text() ~= before end)

  if vim.lsp.buf.format then
    vim.lsp.buf.format({ timeout_ms = 20000 })
  else
    vim.lsp.buf.formatting_sync(nil, 20000)
  end
  vim.cmd('write')
end

result.error = select(2, pcall(session))
vim.fn.writefile({ vim.fn.json_encode(result) }, 'result.json')
vim.cmd('quitall!')
